; Entering the code that planar/stores.h describes, on a 386.

bits 32
section .text

VRAM     equ 0xA0000
SC_INDEX equ 0x3C4
MAP_MASK equ 2

global uc_run_rows
uc_run_rows:
    push ebx
    push esi
    push edi
    mov edi, [esp + 20]
    mov esi, [esp + 24]
    mov ecx, [esp + 28]
    add edi, VRAM
    add esi, VRAM
    lea ebx, [ecx + 2 * ecx]
    call [esp + 16]
    pop edi
    pop esi
    pop ebx
    ret

global uc_run_sprite
uc_run_sprite:
    push ebx
    push esi
    push edi
    mov ecx, [esp + 20]
    lea esi, [ecx + 4 * VRAM]
    shr esi, 2
    and ecx, 3
    mov eax, 0x1100 | MAP_MASK
    shl ah, cl
    mov edx, SC_INDEX
    out dx, ax
    mov ecx, [esp + 24]
    lea ebx, [ecx + 2 * ecx]
    call [esp + 16]
    pop edi
    pop esi
    pop ebx
    ret

section .note.GNU-stack noalloc noexec nowrite
