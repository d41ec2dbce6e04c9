package uses

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"cubber/export"
	"cubber/export/texture"
	"cubber/internal/artset"
	"cubber/internal/newfile"
	"cubber/internal/sheet"
	"cubber/internal/spritename"
)

// MostFrames bounds one animation.
const MostFrames = 64

// ErrNoFrames says that there is nothing to write.
var ErrNoFrames = errors.New("no tile is picked, or all picked tiles are empty")

// Names says how the files are named.
type Names uint8

// The ways to name them.
const (
	LoadedNames Names = iota // As the game loads them, so that its code needs no change.
	NewNames                 // So that no file is replaced.
)

// Request is what the user has chosen.
type Request struct {
	Target    Target
	Frames    []*image.NRGBA
	Names     Names
	Size      image.Point // Zero stands for that of the replaced file, or else the game's.
	OverFloor bool
	Earlier   []Image // What was written before. A new floor goes under those that lie over the old one.
}

// Image is one file of a plan.
type Image struct {
	export.File
	Old, New *image.NRGBA // Old is nil if there is no file, or if it cannot be read.
	Replaces bool

	figure *image.NRGBA // It is New without the floor, or nil if that has none.
	tile   image.Point  // It is zero unless the file is a sheet.
}

// Plan is all that a request does.
type Plan struct {
	Images    []Image
	Paths     map[Slot][]string // A slot without paths loses its picture.
	Unused    int               // The frames that get no file.
	LaidAgain int               // The earlier images that get the new floor. They come last.
}

// Files lists what is to be written.
func (p *Plan) Files() (files []export.File) {
	for _, img := range p.Images {
		files = append(files, img.File)
	}
	return files
}

// Replaced lists the files that were there with other content when the plan was made.
func (p *Plan) Replaced() (paths []string) {
	for _, img := range p.Images {
		if img.Replaces {
			paths = append(paths, img.Path)
		}
	}
	return paths
}

// Write writes the files, and keeps a copy of each image that they replace. It replaces only those that Replaced has listed.
func (p *Plan) Write(gameFolder string) error {
	for _, path := range newfile.Replaced(p.Files()) {
		if !slices.Contains(p.Replaced(), path) {
			return fmt.Errorf("another program has just written %s, so Cubber leaves it alone", path)
		}
	}
	return artset.WriteOwn(gameFolder, p.Files())
}

type planner struct {
	Game
	Request
	plan  Plan
	floor *image.NRGBA // It is nil unless the frames go over it.
}

// Plan reads the disk, and writes nothing.
func (g Game) Plan(ctx context.Context, r Request) (*Plan, error) {
	if err := r.check(); err != nil {
		return nil, err
	}
	p := &planner{Game: g, Request: r, plan: Plan{Paths: map[Slot][]string{}}}
	if r.OverFloor {
		p.floor = g.Floor(r.Names)
	}
	for i, slot := range r.Target.Slots {
		frames := r.Frames
		if len(r.Target.Slots) > 1 {
			frames = frames[i%len(frames):][:1]
		}
		if err := p.fill(ctx, slot, frames); err != nil {
			return nil, err
		}
	}
	if r.Target.Slots[0].Sprite == spritename.Floor {
		return &p.plan, p.layEarlierOver(p.plan.Images[0].New)
	}
	return &p.plan, nil
}

func (r Request) check() error {
	switch frames, slots := len(r.Frames), len(r.Target.Slots); {
	case frames == 0:
		return ErrNoFrames
	case frames > MostFrames:
		return fmt.Errorf("%d tiles are picked, and an animation can have at most %d frames", frames, MostFrames)
	case slots > 1 && frames != slots && frames != 1:
		return fmt.Errorf("this needs %d tiles, or one for all, but %d are picked", slots, frames)
	}
	return nil
}

// fill gives frames to a slot. If it is the whole target, its variants get them too, or go.
func (p *planner) fill(ctx context.Context, slot Slot, frames []*image.NRGBA) error {
	slots := []Slot{slot}
	if len(p.Target.Slots) == 1 {
		slots = append(slots, variants(slot)...)
	}
	most := 0
	for _, each := range slots {
		var paths []string
		if p.Names == LoadedNames {
			paths = p.Loaded(each)
		}
		isTaken := len(p.Frames) > len(frames) && slices.ContainsFunc(paths, p.has) // Slots that get different tiles cannot share a file.
		if each == slot && (paths == nil || isTaken) {
			paths = p.freePaths(slot, len(frames))
		}
		p.plan.Paths[each], most = paths, max(most, len(paths))
		for i, path := range paths {
			frame := frames[i%len(frames)]
			if len(frames) > len(paths) { // The game has fewer frames, so it gets some from all through the animation.
				frame = frames[i*len(frames)/len(paths)]
			}
			if err := cmp.Or(ctx.Err(), p.add(path, slot, frame)); err != nil {
				return err
			}
		}
	}
	p.plan.Unused = max(p.plan.Unused, len(frames)-most)
	return nil
}

func (p *planner) has(path string) bool {
	return slices.ContainsFunc(p.plan.Images, func(img Image) bool { return img.Path == path })
}

// freePaths names files that do not exist, beside those that the game has.
func (p *planner) freePaths(slot Slot, count int) []string {
	program := p.program()
	folder := export.Resolve(artset.Folder(program.Settings), program.Root)
	if loaded := p.Loaded(slot); loaded != nil {
		folder = filepath.Dir(loaded[0])
	}
	if slot.Header != "" {
		count = 1
	}
	exists := func(path string) bool {
		_, err := os.Lstat(path)
		return err == nil
	}
	for try, stem := 2, slot.stem(); ; try, stem = try+1, slot.stem()+strconv.Itoa(try) {
		if paths := numbered(filepath.Join(folder, stem+"."+string(p.Format())), count); !slices.ContainsFunc(paths, exists) {
			return paths
		}
	}
}

// numbered returns the path itself for one frame.
func numbered(path string, count int) (paths []string) {
	if count == 1 {
		return []string{path}
	}
	extension, digits := filepath.Ext(path), max(2, len(strconv.Itoa(count)))
	for i := range count {
		paths = append(paths, fmt.Sprintf("%s_%0*d%s", strings.TrimSuffix(path, extension), digits, i+1, extension))
	}
	return paths
}

func (p *planner) add(path string, slot Slot, frame *image.NRGBA) error {
	if p.has(path) { // Two slots may share a file.
		return nil
	}
	img, size := Image{File: export.File{Path: path}}, p.Game.Size()
	if old, err := texture.Load(path); err == nil && !old.Image.Rect.Empty() {
		img.Old, size = old.Image, old.Image.Rect.Size()
	}
	img.New = sheet.Fitted(frame, cmp.Or(p.Request.Size, size), nil)
	if tile := p.frameSize(path, img.Old); p.Request.Size == (image.Point{}) && tile != (image.Point{}) {
		img.tile = tile
		img.New = sheet.Repeated(sheet.Fitted(frame, img.tile, nil), size)
	}
	switch key, hasKey := p.colourKey(); {
	case img.New.Opaque():
	case p.floor != nil && slot.Sprite == spritename.Floor:
		img.New = img.over(img.New, p.floor)
	case p.floor != nil:
		img.figure, img.New = img.New, img.over(img.New, p.floor)
	case hasKey && !slot.fillsTile():
		paintClearPixels(img.New, color.NRGBA{key.R, key.G, key.B, 0xff})
	}
	return p.encode(img)
}

// over lays a picture of the image's size over the floor, which a sheet has in each tile.
func (img Image) over(picture, floor *image.NRGBA) *image.NRGBA {
	if img.tile != (image.Point{}) {
		floor = sheet.Repeated(texture.Scale(floor, img.tile.X, img.tile.Y), picture.Rect.Size())
	}
	return texture.Over(picture, floor)
}

// paintClearPixels mixes no colours, since a game leaves out only the very colour of its key.
func paintClearPixels(img *image.NRGBA, key color.NRGBA) {
	for pixel := range slices.Chunk(img.Pix, 4) {
		if pixel[3] < 0x80 {
			pixel[0], pixel[1], pixel[2] = key.R, key.G, key.B
		}
		pixel[3] = 0xff
	}
}

func (p *planner) encode(img Image) (err error) {
	img.File, err = Encoded(img.Path, img.New)
	img.Replaces = img.Effect() == export.Replaces
	p.plan.Images = append(p.plan.Images, img)
	return err
}

// layEarlierOver leaves alone the images of other games, and those that have changed since they were written.
func (p *planner) layEarlierOver(floor *image.NRGBA) error {
	for _, img := range p.Earlier {
		_, inside := export.PathFrom(p.Whole.Folder(), img.Path)
		if img.figure == nil || !inside || p.has(img.Path) || img.Effect() != export.Keeps {
			continue
		}
		img.Old, img.New = img.New, img.over(img.figure, floor)
		p.plan.LaidAgain++
		if err := p.encode(img); err != nil {
			return err
		}
	}
	return nil
}

// Encoded returns a picture as a file, in the format of the path's extension.
func Encoded(path string, picture image.Image) (export.File, error) {
	format, _ := texture.FormatOf(path)
	return newfile.Image(path, picture, format)
}

// Plain returns frames as files that belong to no game. Several get numbers. floor may be nil.
func Plain(ctx context.Context, path string, frames []*image.NRGBA, size image.Point, floor *image.NRGBA) (files []export.File, err error) {
	if len(frames) == 0 {
		return nil, ErrNoFrames
	}
	for i, name := range numbered(path, len(frames)) {
		file, err := Encoded(name, sheet.Fitted(frames[i], size, floor))
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	return files, nil
}
