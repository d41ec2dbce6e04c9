package assets

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const tileSize = 64

// Drawing forgives a slip in a grid, so this is where it is caught.
func TestGridsHaveTheirSizeAndUseOnlyThePalette(t *testing.T) {
	colours := palette()
	err := fs.WalkDir(artFiles, "art", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		grid, err := artFiles.ReadFile(path)
		rows := bytes.Fields(grid)
		width, height := gridSize, gridSize
		if path == "art/sky.txt" {
			width, height = skyWidth, skyHeight
		} else if strings.HasPrefix(path, "art/weapon/") {
			width, height = weaponSize, weaponSize
		}
		if len(rows) != height {
			t.Errorf("%s has %d rows, want %d", path, len(rows), height)
		}
		for y, row := range rows {
			if len(row) != width {
				t.Errorf("%s:%d has %d letters, want %d", path, y+1, len(row), width)
			}
			for x, letter := range row {
				if letter != '.' && colours[letter].A == 0 {
					t.Errorf("%s:%d:%d: %q is not in the palette", path, y+1, x+1, letter)
				}
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestWallsAreOpaqueAndDistinct(t *testing.T) {
	lowerCase := regexp.MustCompile(`^[a-z]+$`)
	var walls []*image.NRGBA
	for _, name := range WallNames() {
		wall, found := Wall(name)
		if !found || !lowerCase.MatchString(string(name)) {
			t.Fatalf("%q is not a usable name", name)
		}
		if !isTile(wall) || !wall.Opaque() {
			t.Errorf("%s is not an opaque tile", name)
		}
		walls = append(walls, wall)
	}
	assertDistinct(t, walls)
}

func TestDefaultWallsComeFirst(t *testing.T) {
	want := []WallName{"stone", "moss", "banner", "torch"}
	if got := WallNames()[:len(want)]; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestUnknownWallIsNotFound(t *testing.T) {
	if _, found := Wall("marble"); found {
		t.Error("found a wall that does not exist")
	}
}

func TestTopViewTilesAreOpaqueAndDistinct(t *testing.T) {
	var tiles []*image.NRGBA
	for _, name := range []SpriteName{Floor, FloorCracked, FloorMossy, WallTop, WallFront,
		Door, Jamb, WallGlazed, Carpet, Planks, Ceiling, Trap, Grate} {
		tile := Sprite(name)
		if !isTile(tile) || !tile.Opaque() {
			t.Errorf("%s is not an opaque tile", name)
		}
		tiles = append(tiles, tile)
	}
	assertDistinct(t, tiles)
}

// Far out, a cell is a single pixel of its average colour.
func TestWallsAreBrighterThanFloors(t *testing.T) {
	const margin = 40
	for _, wall := range []SpriteName{WallTop, WallFront} {
		for _, floor := range []SpriteName{Floor, FloorCracked, FloorMossy} {
			if gap := brightness(Sprite(wall)) - brightness(Sprite(floor)); gap < margin {
				t.Errorf("%s is only %d brighter than %s", wall, gap, floor)
			}
		}
	}
}

func TestWallFrontContinuesWallTop(t *testing.T) {
	top, front := Sprite(WallTop), Sprite(WallFront)
	if half := len(top.Pix) / 2; !bytes.Equal(top.Pix[:half], front.Pix[:half]) {
		t.Error("the upper halves differ")
	}
}

func TestThingsAreCutOut(t *testing.T) {
	standsOnGround := map[SpriteName]bool{Collectible: false, ExitClosed: true, ExitOpen: true, Barrel: true,
		Spikes: true, SecretMark: false}
	for name, want := range standsOnGround {
		thing := Sprite(name)
		if !isCutOut(thing) {
			t.Errorf("%s is not a figure on a transparent tile", name)
		}
		if got := thing.NRGBAAt(tileSize/2, tileSize-1).A != 0; got != want {
			t.Errorf("%s touches the ground: got %t, want %t", name, got, want)
		}
	}
}

func TestEveryPlayerPoseIsItsOwn(t *testing.T) {
	var poses []*image.NRGBA
	for facing := range 4 {
		for frame := range WalkFrames {
			pose := Player(facing, frame)
			if !isCutOut(pose) {
				t.Errorf("Player(%d, %d) is not a figure on a transparent tile", facing, frame)
			}
			poses = append(poses, pose)
		}
	}
	assertDistinct(t, poses)
}

func TestEveryFrameIsItsOwn(t *testing.T) {
	pictures := []*image.NRGBA{Heart()}
	for _, name := range []AnimationName{Gem, Slime, Skeleton, Wraith, Brazier} {
		pictures = append(pictures, Animation(name)...)
	}
	for i, picture := range pictures {
		if !isCutOut(picture) {
			t.Errorf("picture %d is not a figure on a transparent tile", i)
		}
	}
	assertDistinct(t, pictures)
}

func TestTheSkyIsOpaque(t *testing.T) {
	if !Sky().Opaque() {
		t.Error("it has holes")
	}
}

func TestPlayerWrapsAround(t *testing.T) {
	if !bytes.Equal(Player(-1, WalkFrames+1).Pix, Player(3, 1).Pix) {
		t.Error("Player(-1, WalkFrames+1) is not Player(3, 1)")
	}
	if !bytes.Equal(Player(6, -1).Pix, Player(2, WalkFrames-1).Pix) {
		t.Error("Player(6, -1) is not Player(2, WalkFrames-1)")
	}
}

func TestAppIconIsAPNG(t *testing.T) {
	icon, err := png.Decode(bytes.NewReader(AppIcon()))
	if err != nil {
		t.Fatal(err)
	}
	if got := icon.Bounds().Size(); got != image.Pt(256, 256) {
		t.Errorf("size is %v", got)
	}
	if _, _, _, alpha := icon.At(128, 128).RGBA(); alpha == 0 {
		t.Error("the middle is blank")
	}
}

func isTile(picture *image.NRGBA) bool {
	return picture.Rect == image.Rect(0, 0, tileSize, tileSize)
}

// isCutOut reports whether a tile has clear pixels, solid ones and no others.
func isCutOut(picture *image.NRGBA) bool {
	seen := map[uint8]bool{}
	for alpha := 3; alpha < len(picture.Pix); alpha += 4 {
		seen[picture.Pix[alpha]] = true
	}
	return isTile(picture) && len(seen) == 2 && seen[0] && seen[0xff]
}

func brightness(tile *image.NRGBA) int {
	sum := 0
	for y := range tileSize {
		for x := range tileSize {
			sum += int(color.GrayModel.Convert(tile.At(x, y)).(color.Gray).Y)
		}
	}
	return sum / (tileSize * tileSize)
}

func assertDistinct(t *testing.T, pictures []*image.NRGBA) {
	t.Helper()
	for i, picture := range pictures {
		for j, earlier := range pictures[:i] {
			if bytes.Equal(picture.Pix, earlier.Pix) {
				t.Errorf("pictures %d and %d are the same", j, i)
			}
		}
	}
}
