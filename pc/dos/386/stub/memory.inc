; Extended memory where there is no DPMI host: from an XMS driver, or else all that the BIOS counts.

HMA_KB          equ 64                  ; just above 1 MB, where DOS itself may be

xms_driver:     dd 0
xms_handle:     dw 0

; Sets launch.memory, a physical address on a page boundary, and launch.memory_size.
take_memory:
        mov ax, 0x4300
        int 0x2F
        cmp al, 0x80
        je take_xms

        mov ah, 0x88                    ; kilobytes above 1 MB
        int 0x15
        sub ax, HMA_KB
        jc refuse_memory
        call accept_kb
        mov dword [launch.memory], (1024 + HMA_KB) * 1024
        jmp open_a20

take_xms:
        mov ax, 0x4310
        int 0x2F
        mov [xms_driver], bx
        mov [xms_driver + 2], es
        mov ah, 0x08                    ; the largest free block
        xor bl, bl
        call far [xms_driver]
        call accept_kb
        mov ah, 0x09                    ; allocate it
        call far [xms_driver]
        test ax, ax
        jz refuse_memory
        mov [xms_handle], dx
        mov ah, 0x05                    ; enable A20
        call far [xms_driver]
        mov dx, [xms_handle]
        mov ah, 0x0C                    ; lock the block, which gives its address in DX:BX
        call far [xms_driver]
        test ax, ax
        jz .unlockable
        shl edx, 16
        mov dx, bx
        add edx, 4095
        and dx, ~4095
        mov [launch.memory], edx
        ret
.unlockable:
        call release_memory
        jmp refuse_memory

; Of AX kilobytes on offer, DX = those to take. Refuses if they are too few.
accept_kb:
        movzx edx, ax
        cmp dx, MOST_MEMORY_KB
        jbe .enough?
        mov dx, MOST_MEMORY_KB
.enough?:
        call needed_kb
        cmp edx, eax
        jb refuse_memory
        lea eax, [edx - 4]              ; less what alignment may cost
        shl eax, 10
        mov [launch.memory_size], eax
        ret

release_memory:
        cmp word [a20_gate], 0
        jne close_a20
        cmp dword [xms_driver], 0
        je .done
        mov ah, 0x0D                    ; unlock
        call .xms
        mov ah, 0x0A                    ; free
        call .xms
        mov ah, 0x06                    ; A20 is no longer needed
.xms:   mov dx, [xms_handle]
        call far [xms_driver]
.done:  ret
