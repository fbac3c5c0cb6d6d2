; Refusing, in one line, a PC that cannot run the program.

        cpu 8086
; Bit 15 of FLAGS is always set on an 8086, and bits 12 to 14 always clear on a real-mode 286.
check_processor:
        mov dx, no_386
        pushf
        mov ax, 0x7000
        push ax
        popf
        pushf
        pop ax
        popf
        and ax, 0xF000
        jle refuse                      ; zero or negative
        ret

; Prints the line at DX, which ends in a zero, and exits with 1. It works in either mode.
refuse: mov si, dx
.length:
        lodsb
        test al, al
        jnz .length
        lea cx, [si - 1]
        sub cx, dx
        mov bx, 2
        mov ah, 0x40
        call [call_dos]
        mov ax, 0x4C01
        int 0x21

call_dos:       dw call_dos_directly    ; INT 21h with AX, BX, CX and DX; returns AX and the carry

call_dos_directly:
        int 0x21
        ret

        cpu 386
; Before version 3, DOS does not tell a program where its file is.
check_dos:
        mov ah, 0x30
        int 0x21
        mov dx, old_dos
        cmp al, 3
        jb refuse
        ret

; "Read display combination" came with the VGA. The MCGA has it too, but answers 10 or more.
check_vga:
        mov ax, 0x1A00
        int 0x10
        mov dx, no_vga
        cmp al, 0x1A
        jne refuse
        sub bl, 7                       ; 7 and 8: a VGA with a grey or a colour monitor
        cmp bl, 1
        ja refuse
        ret

; Says how much extended memory would do, and exits.
refuse_memory:
        call needed_kb
        mov di, no_memory.digits_end
        mov ecx, 10
.digit: xor edx, edx
        div ecx
        add dl, '0'
        dec di
        mov [di], dl
        test eax, eax
        jnz .digit
        mov si, no_memory.digits        ; slide the opening words up against the number
.slide: dec si
        dec di
        mov al, [si]
        mov [di], al
        cmp si, no_memory
        jne .slide
        mov dx, di
        jmp refuse

; EAX = the least extended memory, with room to start on a page boundary.
needed_kb:
        mov eax, [program + layout.memory_end]
        add eax, 4095 + 1023
        shr eax, 10
        ret

%macro line 1
        db %1, 13, 10, 0
%endmacro

no_386:         line "This program needs a 386 or a later processor."
old_dos:        line "This program needs DOS 3.0 or later."
no_vga:         line "This program needs a VGA card."
no_low_memory:  line "Not enough conventional memory: unload a resident program and try again."
no_dpmi:        line "The DPMI host will not run a 32-bit program: start this one from plain DOS."
no_vcpi:        line "The memory manager offers neither VCPI nor DPMI: start DOS without it."
no_a20:         line "Cannot reach extended memory: load HIMEM.SYS and try again."
no_file:        line "Cannot read this program's own file: it may be cut short, so copy it again."
no_memory:      db "Not enough memory: this program needs "
.digits:        times 7 db 0
.digits_end:    line " KB of free extended memory."
