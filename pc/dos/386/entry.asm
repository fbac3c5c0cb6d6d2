; The ways into 32-bit C: from the stub, from an IRQ and from an exception. See start.h.

        bits 32
        extern uc_dos_start, uc_dos_irq, uc_dos_fault
        extern uc_dos_zeroed, uc_dos_zeroed_end, uc_dos_stack_top
        global uc_dos_entry, uc_dos_irq_entries, uc_dos_fault_entries

IRQ_COUNT       equ 16
IRQ_SLICE       equ 8192
IRQ_NESTING     equ 8
EXCEPTION_COUNT equ 20

        section .stub progbits alloc noexec nowrite align=16
        incbin "stub.bin"

        section .text

; From the stub, with ES flat and EBX pointing at a uc_dos_launch.
uc_dos_entry:
        mov eax, es
        mov ds, eax
        mov ss, eax
        mov esp, uc_dos_stack_top
        mov [data_selector], eax
        mov edi, uc_dos_zeroed
        mov ecx, uc_dos_zeroed_end
        sub ecx, edi
        shr ecx, 2
        xor eax, eax
        cld
        rep stosd
        push ebx
        call uc_dos_start

%assign number 0
%rep IRQ_COUNT
irq_%[number]:
        push number
        jmp irq
%assign number number + 1
%endrep

; C needs SS and DS alike. Our own host leaves us on the program's stack, but any other lends one of
; its own, and then we move to a slice of ours.
irq:    pushad
        push ds
        push es
        mov eax, [cs:data_selector]
        mov ds, eax
        mov es, eax
        mov ecx, [esp + 40]
        mov ebx, ss
        mov ebp, esp
        mov esi, [irq_stack]
        cmp bx, ax
        je .call
        mov ss, eax
        mov esp, esi
        sub dword [irq_stack], IRQ_SLICE
.call:  cld
        push ecx
        call uc_dos_irq
        cli
        mov [irq_stack], esi
        mov ss, ebx
        mov esp, ebp
        pop es
        pop ds
        popad
        add esp, 4
        sti                             ; under a host, IRETD may not be allowed to do this
        iretd

%assign number 0
%rep EXCEPTION_COUNT
fault_%[number]:
        mov ebx, number
        jmp fault
%assign number number + 1
%endrep

; A DPMI exception handler may do little but edit its frame: a far return address, an error code,
; then EIP and CS. So make the host "resume" at .report, with the number in EBX and EIP in ESI.
fault:  mov esi, [esp + 12]
        mov dword [esp + 12], .report
        mov [esp + 16], cs
        retf
.report:
        mov eax, [cs:data_selector]
        mov ds, eax
        mov es, eax
        mov ss, eax
        mov esp, uc_dos_stack_top       ; the old ESP may be the fault
        cld
        push esi
        push ebx
        call uc_dos_fault

        section .data
data_selector:  dd 0
irq_stack:      dd irq_stack_top
uc_dos_irq_entries:
%assign number 0
%rep IRQ_COUNT
        dd irq_%[number]
%assign number number + 1
%endrep
uc_dos_fault_entries:
%assign number 0
%rep EXCEPTION_COUNT
        dd fault_%[number]
%assign number number + 1
%endrep

        section .bss
        resb IRQ_SLICE * IRQ_NESTING
irq_stack_top:
