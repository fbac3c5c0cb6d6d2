; Entering protected mode through a DPMI host, such as CWSDPMI, HDPMI or Windows.

CODE_RIGHTS     equ 0xC09A              ; 32-bit, counted in pages, present, readable
DATA_RIGHTS     equ 0xC092              ; the same, writable

; Takes INT 2Fh/1687h's answer: BX flags, SI paragraphs for the host, ES:DI its entry.
join_dpmi:
        mov [.entry], di
        mov [.entry + 2], es
        mov dx, no_dpmi
        test bl, 1                      ; 32-bit clients
        jz refuse
        lea bx, [si + 1]
        call allocate_low
        mov es, ax
        mov ax, 1
        call far [.entry]
        mov dx, no_dpmi
        jc refuse

        mov word [call_dos], call_dos_through_host
        mov dx, CODE_RIGHTS
        call make_flat_selector
        mov [program_entry + 4], bx
        mov dx, DATA_RIGHTS
        call make_flat_selector
        push bx
        call allocate_from_dpmi
        pop es
        jmp load_program
.entry: dd 0

; AX = the segment of BX new paragraphs of conventional memory.
allocate_low:
        mov ah, 0x48
        int 0x21
        mov dx, no_low_memory
        jc refuse
        ret

; BX = a selector for all 4 GB, with the rights in DX at our own privilege level.
make_flat_selector:
        mov si, cs
        and si, 3
        shl si, 5
        or si, dx
        xor ax, ax                      ; allocate a descriptor, which starts with base 0
        mov cx, 1
        int 0x31
        jc .refused
        mov bx, ax
        mov ax, 0x0008                  ; set its limit
        mov cx, 0xFFFF
        mov dx, cx
        int 0x31
        jc .refused
        mov ax, 0x0009                  ; set its rights
        mov cx, si
        int 0x31
        jc .refused
        ret
.refused:
        mov dx, no_dpmi
        jmp refuse

; Takes most of what the host has without swapping, or failing that the least that will do. Only the
; program and its stack are locked: an old CWSDPMI dies if asked to lock tens of megabytes.
allocate_from_dpmi:
        push ds
        pop es
        mov edi, transfer
        mov ax, 0x0500                  ; describe free memory
        int 0x31
        mov ebp, [transfer + 8]         ; in pages that could be locked; all ones if unknown
        cmp ebp, MOST_MEMORY_KB / 4
        jbe .in_bytes
        mov ebp, MOST_MEMORY_KB / 4
.in_bytes:
        shl ebp, 12
.less:  mov eax, ebp                    ; even at first: the host needs some for its page tables
        shr eax, 4
        sub ebp, eax
        cmp ebp, [program + layout.memory_end]
        jae .ask
        mov ebp, [program + layout.memory_end]
.ask:   mov cx, bp
        shld ebx, ebp, 16
        mov ax, 0x0501                  ; allocate BX:CX bytes
        int 0x31
        jnc .granted
        cmp ebp, [program + layout.memory_end]
        jne .less
        jmp refuse_memory
.granted:
        mov [launch.memory], cx
        mov [launch.memory + 2], bx
        mov [launch.memory_size], ebp
        mov di, [program + layout.memory_end]
        mov si, [program + layout.memory_end + 2]
        mov ax, 0x0600                  ; lock, for the interrupt handlers' sake
        int 0x31
        jc refuse_memory
        ret
