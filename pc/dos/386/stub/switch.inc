; Going between real and protected mode, by ourselves or through VCPI.
;
; Both ways need interrupts off and the stub's own stack. They keep SP, EBX, ECX, EDX and EBP, and
; leave every segment register naming the stub.

STUB_CODE       equ 0x08
STUB_DATA       equ 0x10
FLAT_CODE       equ 0x18
FLAT_DATA       equ 0x20
TASK            equ 0x28
VCPI_CODE       equ 0x30

%macro descriptor 3                     ; base, limit, rights
        dw (%2) & 0xFFFF, %1
        db 0, (%3) & 0xFF, (%3) >> 8 | (%2) >> 16, 0
%endmacro

        align 8
gdt:            dq 0
                descriptor 0, 0xFFFF, 0x009A
                descriptor 0, 0xFFFF, 0x0092
                descriptor 0, 0xFFFFF, CODE_RIGHTS
                descriptor 0, 0xFFFFF, DATA_RIGHTS
                descriptor task_state, 103, 0x0089
                dq 0, 0, 0              ; VCPI's
gdt_register:   dw $ - gdt - 1
                dd gdt
idt_register:   dw VECTOR_COUNT * 8 - 1
                dd idt
ivt_register:   dw 1023
                dd 0
task_state:     times 104 db 0          ; VCPI insists on one, but in ring 0 nothing reads it

; Turns the offsets above into linear addresses.
place_tables:
        mov [to_real.segment], cs
        mov eax, [linear_base]
        add [gdt + STUB_CODE + 2], eax
        add [gdt + STUB_DATA + 2], eax
        add [gdt + TASK + 2], eax
        add [gdt_register + 2], eax
        add [idt_register + 2], eax
        ret

to_protected:
        movzx edi, sp
        cmp byte [cs:using_vcpi], 0
        jne .by_vcpi
        o32 lgdt [cs:gdt_register]
        o32 lidt [cs:idt_register]
        mov eax, cr0
        or al, 1
        mov cr0, eax
        jmp STUB_CODE:.arrived
.by_vcpi:
        and byte [cs:gdt + TASK + 5], ~2 ; LTR refuses a task that is marked busy
        mov esi, [cs:linear_base]
        add esi, vcpi_switch
        mov ax, 0xDE0C
        int 0x67
.arrived:
        mov ax, STUB_DATA
        mov ss, ax
        mov esp, edi
        clts                            ; a manager's task switch would make the FPU trap
        push word 2                     ; and its NT flag would make IRETD switch tasks
        popf
        jmp load_segments

to_real:
        mov ax, STUB_DATA               ; real mode inherits the limits that are loaded now
        call load_segments
        mov eax, [real_segment]
        cmp byte [using_vcpi], 0
        jne .by_vcpi
        o32 lidt [ivt_register]
        mov eax, cr0
        and al, ~1
        mov cr0, eax
        jmp 0:.arrived                  ; only a far JMP, at once, gives CS real mode's rights
.segment equ $ - 2
.by_vcpi:
        movzx edi, sp
        times 5 push eax                ; an IRETD frame for V86 mode: GS, FS, DS, ES, SS,
        push edi                        ; ESP,
        push dword 0x23002              ; EFLAGS,
        push eax                        ; CS
        push dword .arrived             ; and EIP
        push FLAT_DATA
        pop ds
        mov ax, 0xDE0C
        call dword far [cs:vcpi_entry]
.arrived:
        mov ax, cs
        mov ss, ax
load_segments:
        mov ds, ax
        mov es, ax
        mov fs, ax
        mov gs, ax
        ret
