package artset

import (
	"cmp"
	"context"
	"image"
	"maps"
	"slices"

	"cubber/export"
	"cubber/export/project"
	"cubber/export/texture"
	"cubber/internal/learn"
	"cubber/internal/sheet"
	"cubber/model"
)

// A Kind is one of the things that every set has a picture of.
type Kind struct {
	Name string
	role model.Role
	open bool
}

// Kept is the Kind of an image that stays as it is.
var Kept = Kind{"Keep mine", model.Unknown, false}

// Kinds lists all of them, and Kept last.
func Kinds() []Kind {
	return []Kind{
		{"Wall", model.Wall, false}, {"Floor", model.Floor, false}, {"Player", model.Spawn, false}, {"Collectible", model.Collectible, false},
		{"Exit", model.Exit, false}, {"Open exit", model.Exit, true}, {"Enemy", model.Enemy, false}, {"Trap", model.Trap, false}, Kept,
	}
}

func kindOf(of subject) Kind {
	for _, kind := range Kinds() {
		if kind.role == of.role && kind.open == (of.open && of.role == model.Exit) {
			return kind
		}
	}
	return Kept
}

// PictureOf returns the set's picture of any Kind but Kept.
func (s Set) PictureOf(kind Kind) *image.NRGBA {
	return s.picture(subject{role: kind.role, open: kind.open, facing: model.South})
}

// An OwnImage is an image file that a so_long loads.
type OwnImage struct {
	Path      string
	Kind      Kind         // what it is taken to show; see MayBe
	Family    string       // the same for the frames and poses of one thing
	Thumbnail *image.NRGBA // of the user's own version, also after a set; clear if that cannot be read

	facing     model.Direction
	frame      int
	shape      canvas
	figure     image.Rectangle // see sheet.FigureInMargin
	isResized  bool            // by the game
	isWritable bool
}

// thumbnailSide is enough for a small button at scale 2.
const thumbnailSide = 64

// OwnImages lists the images that a so_long loads, by their paths. game is the project before For, and found may be nil.
func OwnImages(ctx context.Context, game project.Project, found *learn.Findings, o Output) (images []OwnImage, err error) {
	subjects, families := subjectsOf(game, found), map[string]string{}
	if found != nil {
		for _, loaded := range found.Loaded {
			families[export.Resolve(loaded.File, found.Root)] = loaded.Family
		}
	}
	originalOf := originalsIn(game.Folder())
	for _, path := range slices.Sorted(maps.Keys(subjects)) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		of := subjects[path]
		own := OwnImage{Path: path, Kind: Kept, Family: cmp.Or(families[path], path), facing: of.facing, frame: of.frame, isResized: found != nil && found.ResizesImages}
		format, _ := texture.FormatOf(path)
		_, isInside := export.PathFrom(game.Folder(), path)
		own.isWritable = isInside && slices.Contains(texture.GameFormats(), format)
		own.lookAt(originalOf(path), format, o)
		if own.MayBe(kindOf(of)) && (of.fillsTile() || !own.isScreen()) {
			own.Kind = kindOf(of)
		}
		images = append(images, own)
	}
	if len(images) == 0 {
		return nil, ErrNoSprites
	}
	keepChangingTraps(images)
	return images, nil
}

// keepChangingTraps keeps a trap that has several frames. They may show when it is safe to cross, and a set has only one picture of a trap.
func keepChangingTraps(images []OwnImage) {
	frames := map[string]int{}
	for _, own := range images {
		if own.Kind.role == model.Trap {
			frames[own.Family]++
		}
	}
	for i, own := range images {
		if own.Kind.role == model.Trap && (frames[own.Family] > 1 || own.shape.isSheet()) {
			images[i].Kind = Kept
		}
	}
}

// MayBe reports whether the image can get the picture of a Kind. One that is outside the game's folder, in
// a format that no game loads, or too large, can only be Kept.
func (own OwnImage) MayBe(kind Kind) bool {
	own.Kind = kind
	size := own.canvasFor(own.subject()).oneFrame().size
	return kind == Kept || own.isWritable && max(size.X, size.Y) <= MaxSize
}

// isScreen is true of an image that covers many tiles, such as the picture of a fight. Whatever it is called, it is no figure.
func (own OwnImage) isScreen() bool {
	const mostTiles = 4
	return !own.isResized && !own.shape.isSheet() && own.figure.Empty() && min(own.shape.size.X, own.shape.size.Y) > mostTiles*own.shape.tile
}

func (own OwnImage) subject() subject {
	return subject{own.Kind.role, own.Kind.open, own.facing, own.frame}
}

// lookAt takes the shape of a file, or that of a tile if the file cannot be read. A figure without clear pixels
// has the floor in it, so the game may draw none below it; the same may hold for one that cannot be read.
func (own *OwnImage) lookAt(file string, format texture.Format, o Output) {
	old, err := texture.Load(file)
	if err != nil || old.Image.Rect.Empty() {
		own.shape, own.Thumbnail = canvas{size: image.Pt(o.TileSize, o.TileSize), tile: o.TileSize, overFloor: !o.Transparent}, clearPixel()
		return
	}
	own.shape = canvas{
		size: old.Image.Rect.Size(), tile: o.TileSize, frame: sheet.FrameSize(own.Path, old.Image, o.TileSize),
		overFloor: o.needsFloor(format) || old.Image.Opaque() && !o.Transparent,
	}
	own.figure = sheet.FigureInMargin(sheet.FirstFrame(old.Image, own.shape.frame), o.TileSize)
	own.Thumbnail = shrunk(sheet.Shown(own.Path, old.Image, o.TileSize), thumbnailSide)
}
