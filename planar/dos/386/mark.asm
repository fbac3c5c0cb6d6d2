; uc_mark_slabs on a 386. A slab lies in two columns of cells: BL has its columns of bytes in the
; first, and BH in the second. EDX has its rows in this row of cells.

bits 32
section .text

%define cells   dword [esp + 20]
%define columns dword [esp + 24]
%define slabs   dword [esp + 28]
%define x       dword [esp + 32]
%define y       dword [esp + 36]
%define width   dword [esp + 40]

%macro mark_both 0
    mov dh, bl
    or [edi], edx
    test bh, bh
    jz %%done
    mov dh, bh
    or [edi + 4], edx
%%done:
%endmacro

global uc_mark_slabs
uc_mark_slabs:
    push ebx
    push esi
    push edi
    push ebp
    mov ebp, x
    and x, 15
    shr ebp, 4
    shl ebp, 2
    add ebp, cells
    shl columns, 2
    mov esi, slabs
    mov eax, x
    mov bx, [spans + 2 * eax]
.slab:
    sub width, 16
    jge .whole
    mov eax, x
    add eax, width
    and bx, [ends + 2 * eax + 2 * 15]
.whole:
    movzx ecx, word [esi + 2]
    jecxz .next
    movzx eax, word [esi]
    add eax, y                  ; the first row
    add ecx, y                  ; the one after the last
    mov edi, eax
    shr edi, 4
    imul edi, columns
    add edi, ebp
    mov edx, eax
    and edx, 15
    mov edx, [below + 4 * edx]
    or eax, 15
    dec ecx
    sub ecx, eax                ; the rows below this cell
    jle .last_row
.row:
    mark_both
    add edi, columns
    mov edx, 0xFFFF0000
    sub ecx, 16
    jg .row
.last_row:
    and edx, [above + 4 * ecx + 4 * 15]
    mark_both
.next:
    add esi, 4
    add ebp, 4
    cmp width, 0
    jg .slab
    pop ebp
    pop edi
    pop esi
    pop ebx
    ret

section .rodata

%macro table 3                  ; directive, length, a formula in n
  %assign n 0
  %rep %2
    %1 %3
    %assign n n + 1
  %endrep
  %undef n                      ; or the next formula would be worked out too soon
%endmacro

; Eight columns of bytes, as they go in BX.
%define split(bits) ((bits) & 0x0F) | ((bits) & 0xF0) << 4

below: table dd, 16, (0xFFFF << n & 0xFFFF) << 16
above: table dd, 16, 0xFFFF >> (15 - n) << 16
spans: table dw, 16, split((2 << (n + 15) / 4) - (1 << n / 4)) ; of a slab from pixel n
ends:  table dw, 32, split((2 << n / 4) - 1)                   ; as far as pixel n

section .note.GNU-stack noalloc noexec nowrite
