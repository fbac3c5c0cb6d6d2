; A jmp_buf holds the registers that a function must keep, then the caller's ESP and EIP.

        bits 32
        global setjmp, longjmp

        section .text
setjmp: mov eax, [esp + 4]
        mov [eax], ebx
        mov [eax + 4], esi
        mov [eax + 8], edi
        mov [eax + 12], ebp
        pop edx
        mov [eax + 16], esp
        mov [eax + 20], edx
        xor eax, eax
        jmp edx

longjmp:
        mov edx, [esp + 4]
        mov eax, [esp + 8]
        cmp eax, 1                      ; 0 becomes 1
        adc eax, 0
        mov ebx, [edx]
        mov esi, [edx + 4]
        mov edi, [edx + 8]
        mov ebp, [edx + 12]
        mov esp, [edx + 16]
        jmp [edx + 20]
