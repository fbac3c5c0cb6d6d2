; The mixer's inner loops, for a 386. sound/mixer.h describes them.
;
; Each is unrolled, and entered part of the way through for the samples that are left over.

        bits 32
        extern uc_mix_terms, uc_mix_bytes, uc_mix_make_terms
        global uc_mix_run, uc_mix_finish

UNROLLED        equ 32

; From a count in ECX: EAX = how many steps to leave out of the first pass, and ECX = the passes.
%macro split_count 0
        mov eax, ecx
        neg eax
        and eax, UNROLLED - 1
        add ecx, eax
        shr ecx, 5
%endmacro

        section .text.uc_mix_run progbits alloc exec

; ESI is the sample's address, with its fraction in the top of EDX; ECX and EBP are the step's.
uc_mix_run:
        pushad
%define argument(n) [esp + 36 + 4 * n]
        mov ebx, argument(5)
        shl ebx, 8
        cmp word [uc_mix_terms + ebx + ebx], 0
        jne .ready
        push dword argument(5)
        call uc_mix_make_terms
        pop eax
.ready: mov ecx, argument(1)
        split_count
        mov argument(1), ecx
        mov edi, argument(0)
        sub edi, eax
        sub edi, eax
        imul eax, (.pass_end - .pass) / UNROLLED
        add eax, .pass
        mov edx, argument(3)
        mov esi, edx
        shr esi, 16
        add esi, argument(2)
        shl edx, 16
        mov ebp, argument(4)
        mov ecx, ebp
        shr ecx, 16
        shl ebp, 16
        jmp eax
.pass:
%assign step 0
%rep UNROLLED
        mov bl, [esi]
        mov ax, [uc_mix_terms + ebx + ebx]
        add [byte edi + 2 * step], ax
        add edx, ebp
        adc esi, ecx
%assign step step + 1
%endrep
.pass_end:
        add edi, 2 * UNROLLED
        dec dword argument(1)
        jnz .pass
        popad
        ret

        section .text.uc_mix_finish progbits alloc exec

uc_mix_finish:
        pushad
        mov ecx, argument(2)
        split_count
        mov edi, argument(0)
        mov esi, argument(1)
        sub edi, eax
        sub esi, eax
        sub esi, eax
        imul eax, (.pass_end - .pass) / UNROLLED
        add eax, .pass
        jmp eax
.pass:
%assign step 0
%rep UNROLLED
        movzx eax, word [byte esi + 2 * step]
        shr eax, 3
        mov al, [uc_mix_bytes + eax]
        mov [byte edi + step], al
%assign step step + 1
%endrep
.pass_end:
        add esi, 2 * UNROLLED
        add edi, UNROLLED
        dec ecx
        jnz .pass

        mov edi, argument(1)
        mov ecx, argument(2)
        xor eax, eax
        shr ecx, 1
        rep stosd
        adc ecx, ecx
        rep stosw
        popad
        ret
