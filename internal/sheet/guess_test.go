package sheet

import (
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"testing"

	"cubber/assets"
)

func randomColour(r *rand.Rand) color.NRGBA {
	return color.NRGBA{uint8(r.IntN(256)), uint8(r.IntN(256)), uint8(r.IntN(256)), 0xff}
}

func paint(img *image.NRGBA, box image.Rectangle, c color.NRGBA) {
	draw.Draw(img, box, image.NewUniform(c), image.Point{}, draw.Src)
}

// madeUp draws a sheet with a known grid: ground with specks, figures on a background, or a mix with some empty tiles.
func madeUp(r *rand.Rand) (*image.NRGBA, Grid) {
	side := []int{8, 12, 16, 18, 24, 32, 48, 64}[r.IntN(8)]
	columns, rows := 9+r.IntN(5), 3+r.IntN(6)
	margin, spacing, figures := 0, 0, []float64{0, 0.4, 1}[r.IntN(3)]
	if figures < 1 && r.IntN(2) == 0 { // Among figures alone, nothing tells a gap from the room around them.
		margin, spacing = r.IntN(4), 1+r.IntN(4)
	}
	img := image.NewNRGBA(image.Rect(0, 0, 2*margin+columns*(side+spacing)-spacing, 2*margin+rows*(side+spacing)-spacing))
	if r.IntN(3) == 0 {
		paint(img, img.Rect, color.NRGBA{R: 0xff, B: 0xff, A: 0xff})
	}
	for i := range columns * rows {
		tile := image.Rect(0, 0, side, side).Add(image.Pt(margin+i%columns*(side+spacing), margin+i/columns*(side+spacing)))
		if r.IntN(8) == 0 {
			continue
		}
		if r.Float64() < figures {
			room := func() int { return 1 + r.IntN(side/4) }
			tile = image.Rect(tile.Min.X+room(), tile.Min.Y+room(), tile.Max.X-room(), tile.Max.Y-room())
		}
		paint(img, tile, randomColour(r))
		for range 6 {
			speck := image.Rect(0, 0, 1+r.IntN(side/3), 1+r.IntN(side/3)).Add(tile.Min).Add(image.Pt(r.IntN(side), r.IntN(side)))
			paint(img, speck.Intersect(tile), randomColour(r))
		}
	}
	return img, Grid{image.Pt(side, side), image.Pt(margin, margin), image.Pt(spacing, spacing)}
}

func TestGuessFindsTheGridOfMadeUpSheets(t *testing.T) {
	for seed := range uint64(200) {
		img, want := madeUp(rand.New(rand.NewPCG(seed, 1)))
		if got := Guess(PictureOf(img)); got != want {
			t.Errorf("seed %d: a sheet of %v has the grid %v, and the guess is %v", seed, img.Rect.Size(), want, got)
		}
	}
}

func TestGuessFindsAStripOfFramesAndTallFigures(t *testing.T) {
	walk := image.NewNRGBA(image.Rect(0, 0, 4*64, 64))
	for frame := range 4 {
		draw.Draw(walk, walk.Rect.Add(image.Pt(64*frame, 0)), assets.Player(1, frame), image.Point{}, draw.Src)
	}
	tall := image.NewNRGBA(image.Rect(0, 0, 6*16, 4*28))
	for i := range 24 {
		paint(tall, image.Rect(1+i%2, 2, 15, 27).Add(image.Pt(i%6*16, i/6*28)), color.NRGBA{R: uint8(10 * i), A: 0xff})
	}
	for img, tile := range map[*image.NRGBA]image.Point{walk: {64, 64}, tall: {16, 28}} {
		if got := Guess(PictureOf(img)); got != (Grid{Tile: tile}) {
			t.Errorf("the tiles have %v, and the guess is %v", tile, got)
		}
	}
}

func TestGuessLeavesOutRepeatedBorders(t *testing.T) {
	img, r := image.NewNRGBA(image.Rect(0, 0, 5*34, 4*34)), rand.New(rand.NewPCG(5, 5))
	for i := range 20 {
		tile := image.Rect(0, 0, 34, 34).Add(image.Pt(i%5*34, i/5*34))
		paint(img, tile, randomColour(r))
		paint(img, tile.Inset(3+r.IntN(12)), randomColour(r))
	}
	if got := Guess(PictureOf(img)); got != (Grid{image.Pt(32, 32), image.Pt(1, 1), image.Pt(2, 2)}) {
		t.Errorf("the guess is %v", got)
	}
}

func TestOnePictureIsOneTile(t *testing.T) {
	bricks, _ := assets.Wall("stone")
	for _, img := range []*image.NRGBA{bricks, assets.Player(2, 0), assets.Sprite(assets.Barrel), image.NewNRGBA(image.Rect(0, 0, 300, 200))} {
		if got := Guess(PictureOf(img)); got != (Grid{Tile: img.Rect.Size()}) {
			t.Errorf("the guess for one picture of %v is %v", img.Rect.Size(), got)
		}
	}
}

func TestEveryGuessIsAUsableGrid(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for range 300 {
		img := image.NewNRGBA(image.Rect(0, 0, 1+r.IntN(90), 1+r.IntN(90)))
		for range r.IntN(12) {
			paint(img, image.Rect(r.IntN(90), r.IntN(90), r.IntN(90), r.IntN(90)), randomColour(r))
		}
		if err := Guess(PictureOf(img)).Check(img.Rect.Size()); err != nil {
			t.Fatal(err)
		}
	}
}

func BenchmarkGuessOfALargeSheet(b *testing.B) {
	img, r := image.NewNRGBA(image.Rect(0, 0, 4096, 4096)), rand.New(rand.NewPCG(3, 3))
	for i := range 128 * 128 {
		paint(img, image.Rect(0, 0, 32, 32).Add(image.Pt(i%128*32, i/128*32)), randomColour(r))
	}
	for b.Loop() {
		Guess(PictureOf(img))
	}
}
