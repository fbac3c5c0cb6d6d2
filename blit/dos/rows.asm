; The ladder's three loops in assembly. Each is called as uc_copy_rows is, and the last is it.
;
; An interrupted `rep` could end early on an 8086, so old plotters test CX and go round again.
; A 386 resumes it properly.

bits 32
section .text

; Loads the arguments. What is left of each pitch after a row goes to ebp (to) and ebx (from),
; the width to eax and the height to edx.
%macro begin_rows 1
global %1
%1:
    push ebx
    push esi
    push edi
    push ebp
    mov edi, [esp + 20]
    mov ebp, [esp + 24]
    mov esi, [esp + 28]
    mov ebx, [esp + 32]
    mov eax, [esp + 36]
    mov edx, [esp + 40]
    sub ebp, eax
    sub ebx, eax
%endmacro

; The loop, and the return. A row is eax of the first move, then one each of any others. There is
; a loop for each kind of tail, so that no row tests anything.
%macro rows 1-3 {}, {}
%%row:
    mov ecx, eax
    rep %1
    %2
    %3
    add edi, ebp
    add esi, ebx
    dec edx
    jnz %%row
    pop ebp
    pop edi
    pop esi
    pop ebx
    ret
%endmacro

; Rung 4: a byte a move.
begin_rows uc_copy_rows_movsb
    rows movsb

; Rung 5: a word a move, and one more byte for an odd width.
begin_rows uc_copy_rows_movsw
    shr eax, 1
    jc .odd
    rows movsw
.odd:
    rows movsw, movsb

; Rung 6: four bytes a move.
begin_rows uc_copy_rows
    shr eax, 1
    jc .odd
    shr eax, 1
    jc .two_over
    rows movsd
.two_over:
    rows movsd, movsw
.odd:
    shr eax, 1
    jc .three_over
    rows movsd, movsb
.three_over:
    rows movsd, movsw, movsb

section .note.GNU-stack noalloc noexec nowrite
