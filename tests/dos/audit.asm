; AUDIT PROGRAM.EXE [ARGUMENTS] runs a program with its standard error joined to its output, then
; prints its exit code and a line for each thing that it did not put back.

        cpu 386
        org 0x100 - 32

        db 'MZ'                         ; an EXE that is laid out like a COM file, in 64 KB
        dw (file_end - $$) % 512, (file_end - $$ + 511) / 512, 0, 2, 0x1000, 0x1000
        dw -16, stack_top, 0, 0x100, -16, 28, 0, 0, 0

        mov bx, 1
        mov cx, 2
        mov ah, 0x46
        int 0x21

        mov di, before
        call survey
        call run_program
        call print_exit_code
        mov di, after
        call survey

%macro expect_same 3+                   ; offset, size, complaint
        mov si, before + %1
        mov di, after + %1
        mov cx, %2
        repe cmpsb
        je %%same
        mov dx, %%text
        mov ah, 9
        int 0x21
        jmp %%same
%%text: db %3, 13, 10, '$'
%%same:
%endmacro
        expect_same 0, 0x22 * 4, "low vectors changed" ; DOS's 22h is its way back to us
        expect_same 0x23 * 4, 1024 - 0x23 * 4, "high vectors changed"
        expect_same 1024, 1, "video mode changed"
        expect_same 1025, 1, "timer changed"
        expect_same 1026, 2, "extended memory changed"
        expect_same 1028, 1, "speaker changed"
        expect_same 1029, 2, "IRQ masks changed"
        mov ax, 0x4C00
        int 0x21

; Stores at DI the vectors, the video mode, the timer's range, the free XMS memory, the speaker's
; switches and the IRQs' masks.
survey: push ds
        xor si, si
        mov ds, si
        mov cx, 1024
        rep movsb
        mov al, [0x449]
        stosb

        xor ah, ah                      ; the bits that the counter's high byte shows in two ticks
        mov bl, [0x46C]
        add bl, 2
.watch: xor al, al
        out 0x43, al
        in al, 0x40
        in al, 0x40
        or ah, al
        cmp bl, [0x46C]
        jne .watch
        mov al, ah
        stosb
        pop ds

        mov ax, 0x4300
        int 0x2F
        cmp al, 0x80
        mov ax, 0
        jne .store
        push es
        mov ax, 0x4310
        int 0x2F
        mov [xms_driver], bx
        mov [xms_driver + 2], es
        pop es
        mov ah, 8
        call far [xms_driver]
.store: stosw
        in al, 0x61
        and al, 3
        stosb
        in al, 0x21
        stosb
        in al, 0xA1
        stosb
        ret

; The tail is " NAME REST". The name ends where the program's own tail gets its length.
run_program:
        mov si, 0x82
        mov di, name
.name:  movsb
        cmp byte [si], ' '
        ja .name
        mov al, [0x80]
        add al, 0x81
        sub ax, si
        dec si
        mov [si], al
        mov [parameters + 2], si
        mov [parameters + 4], ds
        mov dx, name
        mov bx, parameters
        mov ax, 0x4B00
        int 0x21
        ret

print_exit_code:
        mov ah, 0x4D
        int 0x21
        aam
        add [exit_text + 7], al
        mov al, ah
        aam
        add [exit_text + 6], al
        add [exit_text + 5], ah
        mov dx, exit_text
        mov ah, 9
        int 0x21
        ret

exit_text:      db "exit 000", 13, 10, '$'
parameters:     times 7 dw 0
name:           times 128 db 0
file_end:

        section .bss
xms_driver:     resd 1
before:         resb 1031
after:          resb 1031
                resb 2048
stack_top:
