; uc_mend_cells on a 386. Each width of box has its 16 rows spelt out, once as copies and once as
; stripes, and a box jumps in as far from the end as it is tall.

bits 32
section .text

VRAM   equ 0xA0000
SPOILT equ 0xFFFF0F00

%define cells  dword [esp + 24]
%define wanted dword [esp + 28]
%define count  dword [esp + 32]
%define to     dword [esp + 36]

struc mender
    .tiles   resd 1
    .pitch   resd 1
    .striped resd 1
endstruc

; EBP counts the cells up to 0, from the ends of the arrays.
global uc_mend_cells
uc_mend_cells:
    push ebx
    push esi
    push edi
    push ebp
    mov ebp, count
    add wanted, ebp
    lea eax, [4 * ebp]
    add cells, eax
    add eax, VRAM
    add to, eax
    not ebp
next_cell:
    mov esi, wanted
    mov edi, cells
.intact:
    inc ebp
    jz done
    movzx eax, byte [esi + ebp]
    cmp eax, [edi + 4 * ebp]
    je .intact

    mov ecx, [edi + 4 * ebp]
    mov [edi + 4 * ebp], eax
    cmp cl, al
    je .same_tile
    mov ecx, SPOILT
.same_tile:
    mov ebx, [esp + 20]
    mov edx, [ebx + mender.striped]
    mov cl, [edx + eax]
    shl eax, 6
    add eax, [ebx + mender.tiles]
    lea esi, [eax + VRAM]
    mov edx, [ebx + mender.pitch]
    mov ebx, ecx
    shr ebx, 16
    bsf eax, ebx                ; the first row
    bsr ebx, ebx
    sub ebx, eax                ; the rows, less one
    lea esi, [esi + 4 * eax]
    imul eax, edx
    add eax, to
    lea edi, [eax + 4 * ebp]
    movzx eax, ch
    movzx ecx, cl
    add esi, [first_column + 4 * eax]
    add edi, [first_column + 4 * eax]
    mov eax, [width_less_one + 4 * eax]
    lea ecx, [eax + 4 * ecx]
    shl ecx, 4
    add ecx, ebx
    not eax
    add eax, edx                ; from the end of one row to the start of the next
    jmp [entries + 4 * ecx]
done:
    pop ebp
    pop edi
    pop esi
    pop ebx
    ret

%macro copy_row 2               ; width, rows left
    times %1 movsb              ; the latches hold just the last byte of a wider read
  %if %2 > 1
    add edi, eax
    %if %1 < 4
    add esi, 4 - %1
    %endif
  %endif
%endmacro

; The rows are read backwards from the end of the box, so that ESI need not move.
%macro stripe_row 2
    mov al, [esi + 4 * ebx + 4 - 4 * %2]
  %if %1 = 4
    mov [edi], eax
  %elif %1 > 1
    mov [edi], ax
  %endif
  %if %1 % 2
    mov [edi + %1 - 1], al
  %endif
  %if %2 > 1
    add edi, edx
  %endif
%endmacro

%macro boxes 1
  %assign width 1
  %rep 4
    %assign left 16
    %rep 16
%1_%[width]_%[left]:
    %1 width, left
      %assign left left - 1
    %endrep
    jmp next_cell
    %assign width width + 1
  %endrep
%endmacro

boxes copy_row
boxes stripe_row

section .rodata

%macro entries_of 1
  %assign i 0
  %rep 64
    %assign width i / 16 + 1
    %assign left i % 16 + 1
    dd %1_%[width]_%[left]
    %assign i i + 1
  %endrep
%endmacro

entries:
    entries_of copy_row
    entries_of stripe_row

; By the bits of a box's columns.
first_column   dd 0, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0
width_less_one dd 0, 0, 0, 1, 0, 2, 1, 2, 0, 3, 2, 3, 1, 3, 2, 3

section .note.GNU-stack noalloc noexec nowrite
