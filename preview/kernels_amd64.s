// The AVX2 twins of the loops in kernels.go and surface_line.go. A Y register holds eight pixels or eight
// 32-bit numbers, called its lanes. The last operand of an instruction gets the result.

#include "go_asm.h"
#include "textflag.h"

// The numbers 0 to 7, one in each lane.
DATA lanes<>+0(SB)/8, $0x0000000100000000
DATA lanes<>+8(SB)/8, $0x0000000300000002
DATA lanes<>+16(SB)/8, $0x0000000500000004
DATA lanes<>+24(SB)/8, $0x0000000700000006
GLOBL lanes<>(SB), RODATA|NOPTR, $32

// The order of bytes that puts each pixel's alpha into both of its 16-bit halves. 0x80 gives zero.
DATA alphas<>+0(SB)/8, $0x8007800780038003
DATA alphas<>+8(SB)/8, $0x800F800F800B800B
GLOBL alphas<>(SB), RODATA|NOPTR, $16

// SPREAD puts a 32-bit value into all lanes of y, whose lower half is x. It uses AX.
#define SPREAD(value, x, y) \
	MOVL         value, AX \
	VMOVD        AX, x     \
	VPBROADCASTD x, y

// TIMES is pixel.times. It scales red and blue by the 16-bit amounts in redBlue, and green and
// alpha by those in greenAlpha. Y15 must hold 0x00FF00FF.
#define TIMES(pixels, redBlue, greenAlpha, spare) \
	VPSRLW  $8, pixels, spare        \
	VPAND   Y15, pixels, pixels      \
	VPMULLW greenAlpha, spare, spare \
	VPMULLW redBlue, pixels, pixels  \
	VPANDN  spare, Y15, spare        \
	VPSRLW  $8, pixels, pixels       \
	VPOR    spare, pixels, pixels

// PREPARE_DIM sets Y13 to Y15 for DIM, from the light in BX. Alpha is scaled by full, so it stays.
#define PREPARE_DIM \
	SPREAD($0x00FF00FF, X15, Y15) \
	VMOVD        BX, X13          \
	VPBROADCASTW X13, Y13         \
	ORL          $(const_full<<16), BX \
	SPREAD(BX, X14, Y14)

// DIM is pixel.dimmed.
#define DIM(pixels, spare) TIMES(pixels, Y13, Y14, spare)

// Four stores a turn let memory set the pace, where one would not. The last one to four are stored singly.
//
// func fillAVX2(row *byte, vectors int, p pixel)
TEXT ·fillAVX2(SB), NOSPLIT, $0-20
	MOVQ row+0(FP), DI
	MOVQ vectors+8(FP), CX
	MOVL p+16(FP), BX
	SPREAD(BX, X0, Y0)
	JMP  check

four:
	VMOVDQU Y0, (DI)
	VMOVDQU Y0, 32(DI)
	VMOVDQU Y0, 64(DI)
	VMOVDQU Y0, 96(DI)
	ADDQ    $128, DI
	SUBQ    $4, CX

check:
	CMPQ CX, $4
	JGT  four

one:
	VMOVDQU Y0, (DI)
	ADDQ    $32, DI
	DECQ    CX
	JNZ     one
	VZEROUPPER
	RET

// func dimAVX2(texels *pixel, vectors, light int)
TEXT ·dimAVX2(SB), NOSPLIT, $0-24
	MOVQ texels+0(FP), DI
	MOVQ vectors+8(FP), CX
	MOVQ light+16(FP), BX
	PREPARE_DIM

next:
	VMOVDQU (DI), Y0
	DIM(Y0, Y1)
	VMOVDQU Y0, (DI)
	ADDQ    $32, DI
	DECQ    CX
	JNZ     next
	VZEROUPPER
	RET

// FIRST_PLACES gives the places of a line's first eight pixels, and the step to the next eight.
#define FIRST_PLACES(start, step, places, steps) \
	VPBROADCASTD step(DX), steps          \
	VPBROADCASTD start(DX), places        \
	VPMULLD      lanes<>(SB), steps, Y0   \
	VPADDD       Y0, places, places       \
	VPSLLD       $3, steps, steps

// TEXEL_OF turns fractions of a cell into whole texels along a side of the texture.
#define TEXEL_OF(places, side, texels) \
	VPSRLD  $const_sideBits, places, texels \
	VPMULLD side, texels, texels            \
	VPSRLD  $const_texelBits, texels, texels

// LOCATE_ON_LINE puts each pixel's column of the texture into Y0 and its row into Y1, and moves on to the next eight pixels.
#define LOCATE_ON_LINE \
	TEXEL_OF(Y8, Y6, Y0) \
	TEXEL_OF(Y9, Y7, Y1) \
	VPADDD Y10, Y8, Y8   \
	VPADDD Y11, Y9, Y9

// LOCATE_ONE does the same for a vector's first pixel, in plain registers: to take it out of the vector is slower.
// R8 to R11 must hold lane 0 of Y8 to Y11, and R12 and R13 the texture's size. DX gets the column's address, and R15 the row.
#define LOCATE_ONE \
	MOVL  R8, DX                \
	SHRL  $const_sideBits, DX   \
	IMULL R12, DX               \
	SHRL  $const_texelBits, DX  \
	IMULL R13, DX               \
	LEAQ  (SI)(DX*4), DX        \
	MOVL  R9, R15               \
	SHRL  $const_sideBits, R15  \
	IMULL R13, R15              \
	SHRL  $const_texelBits, R15 \
	ADDL  R10, R8               \
	ADDL  R11, R9

// TWO_TEXELS gives the texel of a column in row BX where Y1 is set, and elsewhere the one in row R15.
#define TWO_TEXELS(column, pixels) \
	VPBROADCASTD (column)(BX*4), Y4      \
	VPBROADCASTD (column)(R15*4), pixels \
	VPBLENDVB    Y1, Y4, pixels, pixels

// PUT_ON_LINE lights and stores the pixels in Y3, and goes to again unless they were the last.
#define PUT_ON_LINE(again) \
	DIM(Y3, Y1)      \
	VMOVDQU Y3, (DI) \
	ADDQ    $32, DI  \
	DECQ    CX       \
	JNZ     again    \
	VZEROUPPER       \
	RET

// func drawLineAVX2(row *byte, vectors int, line *surfaceLine, near bool)
TEXT ·drawLineAVX2(SB), NOSPLIT, $0-25
	MOVQ row+0(FP), DI
	MOVQ vectors+8(FP), CX
	MOVQ line+16(FP), DX
	MOVQ surfaceLine_light(DX), BX
	PREPARE_DIM
	FIRST_PLACES(surfaceLine_x, surfaceLine_stepX, Y8, Y10)
	FIRST_PLACES(surfaceLine_y, surfaceLine_stepY, Y9, Y11)
	MOVQ         surfaceLine_texture(DX), DX
	MOVQ         texture_texels(DX), SI
	VPBROADCASTD texture_width(DX), Y6
	VPBROADCASTD texture_height(DX), Y7
	CMPB         near+24(FP), $0
	JNE          prepareNear

far:
	LOCATE_ON_LINE
	VPMULLD    Y7, Y0, Y0
	VPADDD     Y1, Y0, Y0
	VPCMPEQD   Y2, Y2, Y2         // All lanes are wanted.
	VPXOR      Y3, Y3, Y3         // Otherwise the gather would wait for the last one.
	VPGATHERDD Y2, (SI)(Y0*4), Y3
	PUT_ON_LINE(far)

prepareNear:
	VMOVD X8, R8
	VMOVD X9, R9
	VMOVD X10, R10
	VMOVD X11, R11
	VMOVD X6, R12
	VMOVD X7, R13
	LOCATE_ONE

	// Each pixel is in the column of its vector's first pixel or of the next vector's, and likewise in its row.
	// To choose among those four texels is much faster than a gather.
near:
	MOVQ         DX, AX
	MOVQ         R15, BX
	LOCATE_ONE
	LOCATE_ON_LINE
	VPBROADCASTD X0, Y2
	VPBROADCASTD X1, Y3
	VPCMPEQD     Y2, Y0, Y0
	VPCMPEQD     Y3, Y1, Y1
	TWO_TEXELS(AX, Y2)
	TWO_TEXELS(DX, Y3)
	VPBLENDVB    Y0, Y2, Y3, Y3
	PUT_ON_LINE(near)

// The stack of paintBlocksAVX2 holds two 64-bit numbers for each column of the group at SI.
#define FIRST_TEXELS 0 // the texel that the block begins in
#define PLACES 64      // the place of the block's first row, counted from that texel

// LOCATE fills them in for four columns, from column i on. The first texel is 0 where
// the block begins above or below the column. Y12 must hold the row, in 64-bit lanes.
#define LOCATE(i) \
	VPMULUDQ (columnGroup_step+8*i)(SI), Y12, Y0  \
	VPADDQ   (columnGroup_start+8*i)(SI), Y0, Y0  \
	VPSRLQ   $const_placeBits, Y0, Y1             \ // A negative place gives a huge texel.
	VMOVDQU  (columnGroup_length+8*i)(SI), Y2     \
	VPCMPGTQ Y1, Y2, Y2                           \
	VPAND    Y2, Y1, Y1                           \
	VMOVDQU  Y1, (FIRST_TEXELS+8*i)(SP)           \
	VPSLLQ   $const_placeBits, Y1, Y1             \
	VPSUBQ   Y1, Y0, Y0                           \
	VMOVDQU  Y0, (PLACES+8*i)(SP)

#define SLICE_SIZE 24

// COLUMN gives the eight pixels of column i. Its step is at most one texel, so they all come from the
// eight texels that begin at the first: one load and one permutation fetch them. Y15 must hold lanes.
#define COLUMN(i, pixels) \
	VPBROADCASTD (columnGroup_step+8*i)(SI), pixels        \
	VPBROADCASTD (PLACES+8*i)(SP), Y8                      \
	VPMULLD      Y15, pixels, pixels                       \
	VPADDD       Y8, pixels, pixels                        \
	VPSRLD       $const_placeBits, pixels, pixels          \
	MOVQ         (columnGroup_texels+SLICE_SIZE*i)(SI), AX \
	MOVQ         (FIRST_TEXELS+8*i)(SP), BX                \
	VPERMD       (AX)(BX*4), pixels, pixels

// CLIP clears the pixels that are above or below column i. Y15 must hold their rows.
#define CLIP(i, pixels) \
	VPBROADCASTD (columnGroup_top+4*i)(SI), Y8    \
	VPBROADCASTD (columnGroup_bottom+4*i)(SI), Y9 \
	VPCMPGTD     Y15, Y8, Y8                      \
	VPCMPGTD     Y15, Y9, Y9                      \
	VPANDN       pixels, Y8, pixels               \
	VPAND        Y9, pixels, pixels

// TRANSPOSE_4 turns four columns into rows within each half of the registers.
#define TRANSPOSE_4(a, b, c, d) \
	VPUNPCKLDQ  b, a, Y8     \
	VPUNPCKHDQ  b, a, Y9     \
	VPUNPCKLDQ  d, c, Y10    \
	VPUNPCKHDQ  d, c, Y11    \
	VPUNPCKLQDQ Y10, Y8, a   \
	VPUNPCKHQDQ Y10, Y8, b   \
	VPUNPCKLQDQ Y11, Y9, c   \
	VPUNPCKHQDQ Y11, Y9, d

// TWO_ROWS joins the halves that TRANSPOSE_4 has left into the row at DI and the fourth row below it.
// It passes both to PUT, and moves DI down by one row.
#define TWO_ROWS(left, right, PUT) \
	VPERM2I128 $0x20, right, left, Y8 \
	VPERM2I128 $0x31, right, left, Y9 \
	PUT(Y8, (DI))                     \
	PUT(Y9, (DI)(R8*4))               \
	ADDQ       R8, DI

// ROWS passes the columns in Y0 to Y7 to PUT as rows.
#define ROWS(PUT) \
	TRANSPOSE_4(Y0, Y1, Y2, Y3) \
	TRANSPOSE_4(Y4, Y5, Y6, Y7) \
	TWO_ROWS(Y0, Y4, PUT)       \
	TWO_ROWS(Y1, Y5, PUT)       \
	TWO_ROWS(Y2, Y6, PUT)       \
	TWO_ROWS(Y3, Y7, PUT)

#define STORE(pixels, row) VMOVDQU pixels, row

// OVER is pixel.over. Y13 must hold alphas, Y14 full in every 16 bits, and Y15 what TIMES needs.
#define OVER(pixels, row) \
	VPSHUFB Y13, pixels, Y10  \
	VPSUBW  Y10, Y14, Y10     \
	VMOVDQU row, Y11          \
	TIMES(Y11, Y10, Y10, Y12) \
	VPADDD  pixels, Y11, Y11  \
	VMOVDQU Y11, row

#define EACH_COLUMN(DO) \
	DO(0, Y0) \
	DO(1, Y1) \
	DO(2, Y2) \
	DO(3, Y3) \
	DO(4, Y4) \
	DO(5, Y5) \
	DO(6, Y6) \
	DO(7, Y7)

#define MAGNIFIED(field) (columnGroup_magnified+field)(SI)

// FOUR_TEXELS loads those from texel BX on, of one column for each half.
#define FOUR_TEXELS(columns, x, y) \
	MOVQ        MAGNIFIED(columns), AX   \
	VMOVDQU     (AX)(BX*4), x            \
	MOVQ        MAGNIFIED(columns+8), AX \
	VINSERTI128 $1, (AX)(BX*4), y, y

// MAGNIFIED_ROW stores the pixels at the places in Y3, and adds the steps in Y2. Two bits of a place choose
// among the four texels in its half of Y0 and of Y1, and its highest bit chooses between those two.
#define MAGNIFIED_ROW \
	VPSRLD    $const_placeBits, Y3, Y4 \
	VPERMILPS Y4, Y0, Y5               \
	VPERMILPS Y4, Y1, Y4               \
	VBLENDVPS Y3, Y4, Y5, Y4           \
	VMOVDQU   Y4, (DI)                 \
	VPADDD    Y2, Y3, Y3               \
	ADDQ      R8, DI

// FETCH_COLUMNS puts the block's eight columns into Y0 to Y7.
#define FETCH_COLUMNS \
	VMOVQ        DX, X12          \
	VPBROADCASTQ X12, Y12         \
	LOCATE(0)                     \
	LOCATE(4)                     \
	VMOVDQU      lanes<>(SB), Y15 \
	EACH_COLUMN(COLUMN)

// A solid block of a magnified group is painted row by row. Any other is fetched as eight columns
// and turned into eight rows, which are stored if it is solid, and else blended.
//
// func paintBlocksAVX2(pix *byte, stride int, groups *columnGroup, outlines *outline, count, top int)
TEXT ·paintBlocksAVX2(SB), NOSPLIT, $128-48
	MOVQ           pix+0(FP), R9
	MOVQ           stride+8(FP), R8
	MOVQ           groups+16(FP), SI
	MOVQ           outlines+24(FP), R10
	MOVQ           count+32(FP), CX
	MOVQ           top+40(FP), DX
	LEAQ           const_blockSide(DX), R11 // the row below the band
	VBROADCASTI128 alphas<>(SB), Y13
	SPREAD($(const_full<<16|const_full), X14, Y14)

group:
	// Skip the group unless some.touches(top).
	CMPL (outline_some+rowRange_top)(R10), R11
	JGE  next
	CMPL (outline_some+rowRange_bottom)(R10), DX
	JLE  next
	MOVQ outline_x(R10), DI
	LEAQ (R9)(DI*4), DI

	// Blend unless solid.covers(top).
	CMPL (outline_solid+rowRange_top)(R10), DX
	JGT  blend
	CMPL (outline_solid+rowRange_bottom)(R10), R11
	JLT  blend
	CMPB outline_isMagnified(R10), $0
	JEQ  transpose

	// BX is the first texel that the block may show, and Y3 the places of its first row, counted from that texel.
	MOVQ         MAGNIFIED(magnifiedGroup_lowStep), BX
	IMULQ        DX, BX
	XORL         AX, AX
	ADDQ         MAGNIFIED(magnifiedGroup_lowStart), BX
	CMOVQMI      AX, BX
	SHRQ         $const_placeBits, BX
	FOUR_TEXELS(magnifiedGroup_first, X0, Y0)
	FOUR_TEXELS(magnifiedGroup_last, X1, Y1)
	SHLL         $const_placeBits, BX
	SPREAD(BX, X4, Y4)
	VMOVDQU      MAGNIFIED(magnifiedGroup_step), Y2
	VPBROADCASTD top+40(FP), Y3
	VPMULLD      Y2, Y3, Y3
	VPADDD       MAGNIFIED(magnifiedGroup_start), Y3, Y3
	VPSUBD       Y4, Y3, Y3
	MAGNIFIED_ROW
	MAGNIFIED_ROW
	MAGNIFIED_ROW
	MAGNIFIED_ROW
	MAGNIFIED_ROW
	MAGNIFIED_ROW
	MAGNIFIED_ROW
	MAGNIFIED_ROW

next:
	ADDQ $columnGroup__size, SI
	ADDQ $outline__size, R10
	DECQ CX
	JNZ  group
	VZEROUPPER
	RET

transpose:
	FETCH_COLUMNS
	ROWS(STORE)
	JMP next

blend:
	FETCH_COLUMNS
	VPBROADCASTD X12, Y8
	VPADDD       Y8, Y15, Y15
	EACH_COLUMN(CLIP)
	SPREAD($0x00FF00FF, X15, Y15)
	ROWS(OVER)
	JMP          next
