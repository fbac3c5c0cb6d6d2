; Reading the program into extended memory, and starting it.

        align 4
program_entry:  dd 0, 0                 ; offset and selector
file_handle:    dw 0
dos_frame:      times call_frame_size db 0

; The file's path follows the environment's last string and a count. ES is the PSP.
open_program:
        push ds
        mov ds, [es:0x2C]
        mov si, -1
.scan:  inc si
        cmp word [si], 0
        jne .scan
        lea dx, [si + 4]
        mov ax, 0x3D20                  ; to read, and let others read
        int 0x21
        pop ds
        mov dx, no_file
        jc refuse
        mov [file_handle], ax
        ret

; What call_dos is in protected mode. DS:DX will be in the stub's segment.
call_dos_through_host:
        mov [dos_frame + call_frame.eax], ax
        mov [dos_frame + call_frame.ebx], bx
        mov [dos_frame + call_frame.ecx], cx
        mov [dos_frame + call_frame.edx], dx
        mov ax, [real_segment]
        mov [dos_frame + call_frame.ds], ax
        push edi
        push es
        mov edi, dos_frame
        push ds
        pop es
        cmp word [first_status], 0      ; our own host wants a flat address
        je .call
        push FLAT_DATA
        pop es
        add edi, [linear_base]
.call:  mov ax, 0x0300
        mov bx, 0x21
        xor cx, cx
        int 0x31
        pop es
        pop edi
        mov ax, [dos_frame + call_frame.eax]
        bt word [dos_frame + call_frame.flags], 0
        ret

; In protected mode, with ES flat and launch.memory ours.
load_program:
        call read_file
        call relocate
        mov eax, [launch.memory]
        add eax, [program + layout.entry]
        mov [program_entry], eax
        mov ebx, [linear_base]
        add ebx, launch
        jmp dword far [program_entry]

read_file:
        mov edi, [launch.memory]
        mov ebp, [program + layout.file_end]
.chunk: mov ecx, TRANSFER_SIZE
        cmp ecx, ebp
        jbe .read
        mov ecx, ebp
.read:  push ecx
        mov ah, 0x3F
        mov bx, [file_handle]
        mov dx, transfer
        call call_dos_through_host
        pop ecx
        mov dx, no_file
        jc refuse
        cmp ax, cx
        jne refuse
        sub ebp, ecx
        mov esi, transfer
        add cx, 3
        shr cx, 2
        a32 rep movsd
        test ebp, ebp
        jnz .chunk
        mov ah, 0x3E
        mov bx, [file_handle]
        jmp call_dos_through_host

; Each ELF relocation is the offset of an address, then a type, which is always "add the base".
relocate:
        mov ebx, [launch.memory]
        mov esi, [program + layout.relocations]
.next:  cmp esi, [program + layout.file_end]
        jae .done
        mov eax, [es:ebx + esi]
        add [es:ebx + eax], ebx
        add esi, 8
        jmp .next
.done:  ret
