; The peer: Abrash's masked latch copy, after chapter 49 of the Graphics Programming Black Book.
; Each byte of the sprite takes a map-mask OUT, a read that fills the latches, and a write.
;
; The inner loop is six instructions, where the book's is nine, since flat memory lets it use movsb.
;
; void masked_copy(unsigned to, unsigned from, const uint8_t *masks, int from_pitch,
;                  int width, int height)

bits 32
section .text

VRAM        equ 0xA0000
PAGE_PITCH  equ 80
SC_INDEX    equ 0x3C4
GC_INDEX    equ 0x3CE
MAP_MASK    equ 2
BIT_MASK    equ 8

%define from_gap dword [esp + 32]
%define width    dword [esp + 36]
%define height   dword [esp + 40]

global masked_copy
masked_copy:
    push ebx
    push esi
    push edi
    push ebp
    mov edi, [esp + 20]
    mov esi, [esp + 24]
    mov ebx, [esp + 28]
    add edi, VRAM
    add esi, VRAM
    mov eax, width
    sub from_gap, eax
    mov ebp, PAGE_PITCH
    sub ebp, eax

    mov dx, GC_INDEX
    mov ax, BIT_MASK            ; every bit from the latches
    out dx, ax
    mov dx, SC_INDEX
    mov al, MAP_MASK
    out dx, al
    inc dx                      ; from here on, a byte OUT sets the map mask
.row:
    mov ecx, width
.byte:
    mov al, [ebx]
    inc ebx
    out dx, al
    movsb
    dec ecx
    jnz .byte
    add ebx, from_gap
    add esi, from_gap
    add edi, ebp
    dec height
    jnz .row

    mov dx, GC_INDEX
    mov ax, 0xFF00 | BIT_MASK
    out dx, ax
    pop ebp
    pop edi
    pop esi
    pop ebx
    ret

section .note.GNU-stack noalloc noexec nowrite
