; uc_deal_keyed on a 386, in upright strips of up to 16 bytes. A strip's row is spelt out, and it
; jumps in as far from the end as it is wide.

bits 32
section .text

%define to         dword [esp + 20]
%define to_pitch   dword [esp + 24]
%define from       dword [esp + 28]
%define from_pitch dword [esp + 32]
%define count      dword [esp + 36]
%define rows       dword [esp + 40]
%define key        byte [esp + 44]

global uc_deal_keyed
uc_deal_keyed:
    push ebx
    push esi
    push edi
    push ebp
    mov bl, key
strip:
    mov edi, to
    mov esi, from
    mov ecx, rows
    mov ebp, wide_16
    sub count, 16
    jge wide_16
    mov eax, count
    mov ebp, [entries + 4 * eax + 4 * 15]
    jmp ebp
%assign n 16
%rep 16
wide_%[n]:
    cmp [esi + 4 * n - 4], bl
    je .clear
    mov al, [esi + 4 * n - 4]
    mov [edi + n - 1], al
.clear:
  %assign n n - 1
%endrep
    add edi, to_pitch
    add esi, from_pitch
    dec ecx
    jz .done
    jmp ebp
.done:
    add to, 16
    add from, 4 * 16
    cmp count, 0
    jg strip
    xor eax, eax                ; nothing on DOS wants the stores counted
    pop ebp
    pop edi
    pop esi
    pop ebx
    ret

section .rodata

entries:
%assign n 1
%rep 15
    dd wide_%[n]
  %assign n n + 1
%endrep

section .note.GNU-stack noalloc noexec nowrite
