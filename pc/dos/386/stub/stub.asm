; The real-mode head of every 386 program. DOS loads only this. It finds a way into protected mode,
; reads the whole file into extended memory, and starts it there with flat segments based at 0.
;
; The program speaks DPMI and nothing else. Where a DPMI host is running the stub joins it, and
; anywhere else it becomes a very small host itself.
;
;   checks.inc   refuses a PC that cannot run the program
;   dpmi.inc     enters protected mode through somebody else's host
;   memory.inc   takes extended memory from XMS or the BIOS
;   a20.inc      opens the gate to it, where there is no XMS driver to ask
;   vcpi.inc     gets leave from EMM386 and its kin, which hold the processor in V86 mode
;   switch.inc   goes between real and protected mode
;   host.inc     our own host: starting, stopping, and the DPMI calls that it answers
;   reflect.inc  carries interrupts from one mode to the other
;   load.inc     reads, relocates and starts the program
;
; Code, data and stack share one segment, which DS names unless a comment says otherwise.

        bits 16

TRANSFER_SIZE   equ 16384               ; UC_DOS_TRANSFER_SIZE in ../realmode.h
STACK_SIZE      equ 16384
MOST_MEMORY_KB  equ 63 * 1024           ; all that the old BIOS and XMS calls can describe

; The registers of a real-mode call, as DPMI lays them out: PUSHAD's order, then the rest.
struc call_frame
.edi    resd 1
.esi    resd 1
.ebp    resd 2
.ebx    resd 1
.edx    resd 1
.ecx    resd 1
.eax    resd 1
.flags  resw 1
.es     resw 1
.ds     resw 1
.fs     resw 1
.gs     resw 1
.unused resw 4                          ; IP, CS, SP and SS: zero leaves them to the host
endstruc

; What ../kit/program.ld puts after the stub. Each is an offset in the file, and so in memory.
struc layout
.entry          resd 1
.relocations    resd 1
.file_end       resd 1                  ; the relocations come last
.memory_end     resd 1                  ; of the zeroed data, the stack and the smallest heap
endstruc

; CS starts before the loaded bytes, so that an offset in the file is the same offset in memory.
HEADER_PARAGRAPHS equ 2
LOADED_SIZE     equ program - $$ + layout_size
EXTRA_PARAGRAPHS equ (stack_top - program + 15) / 16

        db 'MZ'
        dw LOADED_SIZE % 512, (LOADED_SIZE + 511) / 512
        dw 0, HEADER_PARAGRAPHS         ; no relocations
        dw EXTRA_PARAGRAPHS, EXTRA_PARAGRAPHS ; at least and at most: the rest stays free
        dw -HEADER_PARAGRAPHS, stack_top ; SS, SP
        dw 0                            ; no checksum
        dw start, -HEADER_PARAGRAPHS    ; IP, CS
        dw 28, 0                        ; where relocations would be; not an overlay
        align 16, db 0

        cpu 8086
start:  push cs
        pop ds
        cld
        call check_processor
        cpu 386
        call check_dos
        call check_vga
        call note_addresses
        call open_program
        call catch_aborts

        mov ax, 0x1687
        int 0x2F
        test ax, ax
        jz join_dpmi
        jmp become_host

; Fills in what the program is told about its surroundings. ES is the PSP.
note_addresses:
        mov [real_segment], cs
        mov eax, cs
        movzx eax, ax
        shl eax, 4
        mov [linear_base], eax
        add eax, transfer
        mov [launch.transfer], eax
        mov eax, es
        movzx eax, ax
        shl eax, 4
        mov [launch.psp], eax
        movzx eax, word [es:0x2C]
        shl eax, 4
        mov [launch.environment], eax
        ret

; Left alone, DOS ends a program at a ^C or at "Abort, Retry, Fail?" without letting it clean up.
; So ignore the one, which the keyboard handler sees first anyway, and answer the other with Fail.
; DOS puts both vectors back by itself.
catch_aborts:
        mov ax, 0x2523
        mov dx, .ignore
        int 0x21
        mov ax, 0x2524
        mov dx, .fail
        int 0x21
        ret
.fail:  mov al, 3
.ignore:
        iret

%include "checks.inc"
%include "dpmi.inc"
%include "memory.inc"
%include "a20.inc"
%include "vcpi.inc"
%include "switch.inc"
%include "host.inc"
%include "reflect.inc"
%include "load.inc"

        align 4
real_segment:   dd 0
linear_base:    dd 0                    ; of that segment
launch:                                 ; uc_dos_launch in ../start.h
.memory:        dd 0
.memory_size:   dd 0
.psp:           dd 0
.environment:   dd 0
.transfer:      dd 0

        align 16
program:                                ; the file goes on, but DOS stops after the layout
        absolute $
                resb layout_size
transfer:       resb TRANSFER_SIZE
idt:            resq VECTOR_COUNT
real_vectors:   resd 256                ; as we found them
                resb 1024
loader_stack_top:
                resb STACK_SIZE
stack_top:
