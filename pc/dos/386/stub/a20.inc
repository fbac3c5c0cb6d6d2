; With address line 20 held low, as DOS leaves it, every odd megabyte mirrors the one below. Boards
; differ in what opens its gate, so three ways are tried, the safest first.

a20_gate:       dw 0                    ; the way that opened it, if we did
a20_ways:       dw gate_by_bios, gate_by_8042, gate_by_port_92, refuse_a20

open_a20:
        mov si, a20_ways
        call test_a20
        jne .open
.try:   lodsw
        mov [a20_gate], ax
        mov bl, 1
        push si
        call ax
        pop si
        xor cx, cx                      ; the gate is slow on some boards
.wait:  call test_a20
        loope .wait
        je .try
.open:  ret

close_a20:
        mov bl, 0
        jmp [a20_gate]

refuse_a20:
        mov dx, no_a20
        jmp refuse

; Sets ZF if FFFF:0010 is the same byte as 0000:0000.
test_a20:
        push ds
        push 0
        pop ds
        push 0xFFFF
        pop es
        cli
        mov al, [es:0x10]
        not byte [0]
        xor al, [es:0x10]               ; FFh if it changed too
        not byte [0]
        sti
        inc al
        pop ds
        ret

; Each way opens the gate if BL is 1, and closes it if BL is 0.

gate_by_bios:
        mov ah, 0x24
        mov al, bl
        int 0x15
        ret

; Bit 1 of the keyboard controller's output port.
gate_by_8042:
        cli
        call .ready
        mov al, 0xD1
        out 0x64, al
        call .ready
        mov al, 0xDD
        add al, bl
        add al, bl
        out 0x60, al
        call .ready
        sti
        ret
.ready: xor cx, cx
.busy:  in al, 0x64
        test al, 2
        loopnz .busy
        ret

; Bit 1 of the PS/2's control port, whose bit 0 would reset the processor.
gate_by_port_92:
        in al, 0x92
        and al, ~3
        add al, bl
        add al, bl
        out 0x92, al
        ret
