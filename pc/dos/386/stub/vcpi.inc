; Under EMM386 and its kin, "real mode" is V86 mode and only the memory manager can leave it. VCPI
; has it do so for us, provided that we bring page tables which keep the first megabyte as it is.

PAGE_FLAGS      equ 7                   ; present, writable, user
HIGH_WINDOW     equ 0x400000            ; where our memory appears: from the second table on

using_vcpi:     db 0
page_directory: dw 0                    ; a segment; the tables follow it, a page each
table_count:    dw 0

        align 4
vcpi_entry:     dd 0, VCPI_CODE         ; the manager's, for calls from protected mode
vcpi_switch:                            ; what it loads on the way in
.cr3:           dd 0
.gdtr:          dd gdt_register         ; these two become linear addresses
.idtr:          dd idt_register
                dw 0, TASK              ; LDTR, TR
                dd to_protected.arrived
                dw STUB_CODE

; Maps the memory that take_memory found, and changes launch.memory to its linear address.
join_vcpi:
        inc byte [using_vcpi]
        call find_vcpi
        call allocate_tables
        mov di, 4096                    ; the manager fills the first table and three descriptors
        mov si, gdt + VCPI_CODE
        mov ax, 0xDE01
        int 0x67
        test ah, ah
        jnz refuse_vcpi
        mov [vcpi_entry], ebx
        call fill_directory
        call map_memory
        mov eax, [linear_base]
        add [vcpi_switch.gdtr], eax
        add [vcpi_switch.idtr], eax
        ret

find_vcpi:
        mov ax, 0x3567
        int 0x21
        mov ax, es
        or ax, bx
        jz refuse_vcpi
        mov ax, 0xDE00
        int 0x67
        test ah, ah
        jnz refuse_vcpi
        mov ax, 0xDE0A                  ; we expect the IRQs at the BIOS's vectors
        int 0x67
        cmp bx, 8
        jne refuse_vcpi
        ret

refuse_vcpi:
        push no_vcpi
give_up:
        call release_memory
        pop dx
        jmp refuse

; ES = the directory. It and the first table are cleared.
allocate_tables:
        mov ebx, [launch.memory_size]
        add ebx, HIGH_WINDOW + 0x3FFFFF
        shr ebx, 22
        mov [table_count], bx
        add bx, 2                       ; the directory, and a page to align in
        shl bx, 8
        mov ah, 0x48
        int 0x21
        jc .refused
        add ax, 0xFF
        xor al, al
        mov [page_directory], ax
        mov es, ax
        xor di, di
        xor ax, ax
        mov cx, 4096
        rep stosw
        ret
.refused:
        push no_low_memory
        jmp give_up

; The processor wants the tables' physical addresses, which only the manager knows.
fill_directory:
        mov cx, [page_directory]
        shr cx, 8
        call .physical
        mov [vcpi_switch.cr3], edx
        xor di, di
        mov si, [table_count]
.table: inc cx
        call .physical
        lea eax, [edx + PAGE_FLAGS]
        stosd
        dec si
        jnz .table
        ret
.physical:                              ; EDX = the address of page CX
        mov ax, 0xDE06
        int 0x67
        and dx, ~4095
        ret

; Fills the other tables, which may cross a segment's end. Entries past our memory are absent.
map_memory:
        mov edx, HIGH_WINDOW
        xchg edx, [launch.memory]
        mov ebx, edx
        add ebx, [launch.memory_size]
        mov bp, [page_directory]
        add bp, 0x200
        mov si, [table_count]
        dec si
.table: mov es, bp
        xor di, di
.page:  cmp edx, ebx
        sbb eax, eax
        and eax, PAGE_FLAGS
        or eax, edx
        stosd
        add edx, 4096
        cmp di, 4096
        jb .page
        add bp, 0x100
        dec si
        jnz .table
        ret
