package artset

import (
	"context"
	"errors"
	"image"
	"maps"
	"slices"

	"cubber/export"
	"cubber/export/project"
	"cubber/export/texture"
	"cubber/internal/learn"
	"cubber/internal/newfile"
	"cubber/internal/sheet"
	"cubber/internal/spritename"
	"cubber/model"
)

// ErrNoSprites says that there is nothing for UnderOwnNames to replace.
var ErrNoSprites = errors.New("no sprite was found in your game's source or settings")

// UnderOwnNames returns a picture for every sprite that a so_long loads, in the name, size and format of the
// file that is there, so that its code needs no change. game is the project before For, and found may be nil.
// others are the images that the game loads and that get no picture, such as its menu.
func (s Set) UnderOwnNames(ctx context.Context, game project.Project, found *learn.Findings, o Output) (files []export.File, others []string, err error) {
	subjects := subjectsOf(game, found)
	for _, path := range slices.Sorted(maps.Keys(subjects)) {
		if err := ctx.Err(); err != nil {
			return nil, nil, err
		}
		format, _ := texture.FormatOf(path)
		shape := canvasLike(path, format, o)
		if found != nil && found.ResizesImages {
			shape.isSheet = shape.isSheet && !subjects[path].fillsTile() // A large wall repeats itself too.
			if !shape.isSheet && shape.spoilsTile(subjects[path]) {
				shape.size = image.Pt(1, 1).Mul(max(o.TileSize, gridSide))
			}
		}
		_, inside := export.PathFrom(game.Folder(), path)
		if subjects[path].role == model.Unknown || !inside || !slices.Contains(texture.GameFormats(), format) || max(shape.size.X, shape.size.Y) > MaxSize {
			others = append(others, path)
			continue
		}
		file, err := newfile.Image(path, s.draw(subjects[path], shape), format)
		if err != nil {
			return nil, nil, err
		}
		files = append(files, file)
	}
	if len(files) == 0 {
		return nil, nil, ErrNoSprites
	}
	return files, others, nil
}

// spoilsTile reports whether a picture of this shape is too large to make, or would be squeezed or coarse once the game has resized it to a tile.
// A floor of another shape may be the background of the whole window.
func (c canvas) spoilsTile(of subject) bool {
	isTooLarge := min(c.size.X, c.size.Y) > MaxSize
	return c.size.X < gridSide && c.size.Y < gridSide || (isTooLarge || !c.isRowOfSquares()) && of.role != model.Floor
}

// canvasLike returns the shape of a file, or that of a tile if the file cannot be read.
// A figure without clear pixels has the floor in it, so the game may draw none below it.
func canvasLike(path string, format texture.Format, o Output) canvas {
	shape := canvas{size: image.Pt(o.TileSize, o.TileSize), tile: o.TileSize, overFloor: o.needsFloor(format)}
	old, err := texture.Load(path)
	if err == nil && !old.Image.Rect.Empty() {
		shape.size, shape.isSheet = old.Image.Rect.Size(), sheet.HoldsTiles(path, old.Image, o.TileSize)
		shape.overFloor = shape.overFloor || old.Image.Opaque() && !o.Transparent
	}
	return shape
}

// subjectsOf says what each of a game's images shows, by its path. The settings overrule the words in the code.
func subjectsOf(game project.Project, found *learn.Findings) map[string]subject {
	subjects := map[string]subject{}
	if found != nil {
		for _, loaded := range found.Loaded {
			opens := loaded.Open || loaded.Frame > 0 // A numbered exit opens.
			subjects[export.Resolve(loaded.File, found.Root)] = subject{loaded.Role, opens, loaded.Facing, loaded.Frame}
		}
	}
	for _, part := range []project.Part{project.MandatoryPart, project.BonusPart} {
		addDeclared(subjects, game.For(part))
	}
	return subjects
}

// addDeclared adds the images that one program's settings name. Of two uses of an image, the later one counts.
func addDeclared(subjects map[string]subject, program project.Project) {
	add := func(values []string, of subject) {
		for frame, value := range values {
			of.frame = frame
			subjects[export.Resolve(value, program.Root)] = of
		}
	}
	// These names tell no facing, so the one from the code stays. Some games have only an open exit.
	addPlain := func(values []string, of subject) {
		for frame, value := range values {
			path := export.Resolve(value, program.Root)
			next := subject{of.role, of.open, model.South, frame}
			if known, loaded := subjects[path]; loaded {
				next.facing, next.open = known.facing, of.open || known.open && program.Frames(spritename.OpenExit) == nil
			}
			subjects[path] = next
		}
	}
	for _, tile := range program.Rules.Declared().Tiles {
		addPlain(tile.Frames, subject{role: roleOfLetter(tile.Role)})
	}
	for _, facing := range append(facings(spritename.Player, model.Spawn), facings(spritename.Enemy, model.Enemy)...) {
		add(program.Frames(facing.name), facing.subject)
	}
	for _, piece := range spritename.WallPieces() {
		add(program.Frames(piece), subject{role: model.Wall})
	}
	for _, standard := range standardSprites() {
		addPlain(program.Frames(standard.name), standard.subject)
	}
}

// roleOfLetter returns the picture for a bonus letter. One that would look like something else keeps its own.
func roleOfLetter(role model.Role) model.Role {
	switch role {
	case model.Wall, model.Floor, model.Collectible, model.Enemy, model.Trap:
		return role
	}
	return model.Unknown
}
