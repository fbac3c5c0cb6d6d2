; Our host's traffic between the modes. Calls and unclaimed IRQs go down to real mode; the timer and
; the keyboard come up from it, so that the program's handlers run even while DOS is busy.
;
; These nest: each trip takes a slice of the stub's stack, and notes how deep the flat one is.

CALL_SLICE      equ 1024
IRQ_SLICE       equ 128
CALL_FRAME_USED equ call_frame.unused

        align 4
flat_stack:     dd 0
real_stack:     dw stack_top

; ---- Down ----

VECTOR_ENTRY_SIZE equ 6
vector_entries:
%assign vector 0
%rep VECTOR_COUNT
        o32 push strict byte vector
        jmp near unclaimed
%assign vector vector + 1
%endrep

; Vectors 10 to 14 are both exceptions and IRQs 2 to 6, so ask the interrupt controller which it is.
; 8, 9 and 15 are always taken for IRQs: a handler may end the interrupt before it chains to us, a
; stray IRQ 7 is never in service, and the exceptions of those numbers cannot reach a flat program.
unclaimed:
        pushad
        mov bl, [esp + 32]
        cmp bl, 8
        jb .exception
        cmp bl, 10
        jb .irq
        cmp bl, 15
        je .irq
        cmp bl, EXCEPTION_COUNT
        jae .irq
        cmp bl, 15
        ja .exception
        mov al, 0x0B                    ; read the in-service register
        out 0x20, al
        in al, 0x20
        mov ah, al
        mov al, 0x0A                    ; and leave the request register selected, as the BIOS does
        out 0x20, al
        bt ax, bx                       ; AH holds it, so vector 8 is bit 8
        jnc .exception
.irq:   push es
        times (CALL_FRAME_USED + 3) / 4 push dword 0
        mov edi, esp
        push ss
        pop es
        mov ax, 0x0300
        int 0x31
        add esp, (CALL_FRAME_USED + 3) & ~3
        pop es
        popad
        add esp, 4
        iretd
.exception:
        add esp, 36
        jmp serve_exception

; DPMI 0300h: real-mode interrupt BL, with the call_frame at ES:EDI, which must be flat.
call_real_mode:
        pushad
        push ds
        push es
        push es
        pop ds
        push STUB_DATA
        pop es
        push dword [es:flat_stack]
        push edi
        mov [es:flat_stack], esp

        movzx ebp, word [es:real_stack] ; copy the frame to a new slice, and pop it from there
        sub word [es:real_stack], CALL_SLICE
        sub bp, CALL_FRAME_USED
        mov esi, edi
        mov edi, ebp
        call copy_frame
        push es
        pop ss
        mov esp, ebp
        call to_real
        movzx bx, bl
        shl bx, 2
        mov eax, [real_vectors + bx]
        mov [.target], eax
        and word [bp + call_frame.flags], 0x08D5 ; only arithmetic flags: no trap, no interrupts
        popad
        popf
        pop es
        pop ds
        pop fs
        pop gs
        pushf
        call far [cs:.target]

        cli
        push gs
        push fs
        push ds
        push es
        pushf
        pushad
        call to_protected
        add word [real_stack], CALL_SLICE
        mov esi, esp
        mov ax, FLAT_DATA
        mov es, ax
        mov ss, ax
        mov esp, [flat_stack]
        pop edi
        pop dword [flat_stack]
        call copy_frame
        pop es
        pop ds
        popad
        iretd
.target:
        dd 0

copy_frame:
        mov ecx, CALL_FRAME_USED / 2
        cld
        a32 rep movsw
        ret

; ---- Up ----

%macro pass_up 1
        pushad
        mov bl, %1
        jmp irq_from_real_mode
%endmacro
timer_from_real_mode:
        pass_up 8
keyboard_from_real_mode:
        pass_up 9

irq_from_real_mode:
        push ds
        push es
        push fs
        push gs
        mov dx, ss
        mov cx, sp
        push cs
        pop ss
        mov sp, [cs:real_stack]
        sub word [cs:real_stack], IRQ_SLICE
        push dx
        push cx
        call to_protected
        mov ebp, esp
        mov ax, FLAT_DATA
        mov ss, ax
        mov esp, [flat_stack]
        cmp bl, 8
        jne .keyboard
        int 8
        jmp .back
.keyboard:
        int 9
.back:  mov ax, STUB_DATA
        mov ss, ax
        mov esp, ebp
        call to_real
        add word [real_stack], IRQ_SLICE
        lss sp, [bp]
        pop gs
        pop fs
        pop es
        pop ds
        popad
        iret

; The vector table lies where a null pointer writes. So we keep a copy, call through the copy, and
; put all of it back at the end.
hook_real_irqs:
        push ds
        pop es
        push 0
        pop fs
        xor si, si
        mov di, real_vectors
        mov cx, 256
        fs rep movsd
        mov word [fs:8 * 4], timer_from_real_mode
        mov [fs:8 * 4 + 2], cs
        mov word [fs:9 * 4], keyboard_from_real_mode
        mov [fs:9 * 4 + 2], cs
        ret

restore_real_vectors:
        push 0
        pop es
        mov si, real_vectors
        xor di, di
        mov cx, 256
        cld
        rep movsd
        ret
