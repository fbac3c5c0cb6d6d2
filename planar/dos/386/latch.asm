; uc_latch_rows on a 386. A tile's row is only a few bytes, so a call for each would cost more than
; the copying. It must be movsb: the latches hold just the last byte of a wider read.

bits 32
section .text

VRAM equ 0xA0000

global uc_latch_rows
uc_latch_rows:
    push ebx
    push esi
    push edi
    push ebp
    mov eax, [esp + 36]         ; width
    mov edx, [esp + 40]         ; height
    mov edi, [esp + 20]
    mov esi, [esp + 28]
    add edi, VRAM
    add esi, VRAM
    mov ebp, [esp + 24]
    mov ebx, [esp + 32]
    sub ebp, eax                ; from the end of one row to the start of the next
    sub ebx, eax
.row:
    mov ecx, eax
    rep movsb
    add edi, ebp
    add esi, ebx
    dec edx
    jnz .row
    pop ebp
    pop edi
    pop esi
    pop ebx
    ret

section .note.GNU-stack noalloc noexec nowrite
