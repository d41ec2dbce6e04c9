package workshop

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"cubber/editor/internal/background"
	"cubber/editor/internal/projects"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/internal/sheet"
	"cubber/internal/sheet/uses"
)

// largestSize bounds the side of a written picture, and largestPreview that of one which is only looked at.
const largestSize, largestPreview = 2048, 256

// resultPanel shows what the picked tiles become, and has the ways to use them.
type resultPanel struct {
	f       *Feature
	object  fyne.CanvasObject
	preview *animation
	strip   *strip
	remark  *ui.Text
	size    *ui.Entry
	toggles map[*ui.Button]func(*openSheet) bool
	whose   *ui.Text
	targets [6]*ui.Button

	worker background.Latest
	input  previewInput
	picked []image.Point
	count  int // The frames that the preview was made of.
}

// previewInput is what the preview depends on, besides the picked tiles.
type previewInput struct {
	picture   *sheet.Picture
	grid      sheet.Grid
	options   sheet.Options
	size      image.Point
	overFloor bool

	folder  string // These three tell which floor the game has.
	choices *projects.Choices
	newest  *image.NRGBA
}

func newResultPanel(f *Feature) *resultPanel {
	p := &resultPanel{f: f, preview: newAnimation(144), strip: newStrip(30), remark: ui.NewNote("", 260), size: ui.NewEntry(""),
		whose: ui.NewNote("", 260), toggles: map[*ui.Button]func(*openSheet) bool{}, worker: background.Latest{Runner: f.host.Runner}}
	p.size.OnTyped = func(text string) { f.change(func(s *openSheet) { s.sizeText = text })() }
	p.size.PlaceHolder = "Automatic"
	targets := container.NewGridWithColumns(2)
	for i := range p.targets {
		p.targets[i] = ui.NewButton(ui.ButtonProps{Label: " ", Weight: ui.Plain}, f.change(func(s *openSheet) { f.use(s, p.targets[i].Props().Label) }))
		targets.Add(p.targets[i])
	}
	buttons := f.host.Buttons
	p.object = ui.Column(6, p.preview.Raster, p.strip.Raster, p.remark, p.newToggles(),
		ui.Sides(ui.NewText("Scale to").In(ui.Muted), p.size, ui.NewText("pixels").In(ui.Muted)), ui.Pad(0, 2, ui.Divider()),
		ui.NewHeading("Use as"), targets,
		container.NewGridWithColumns(2, buttons.New(useAs, ui.ButtonProps{Label: "Use as…", Weight: ui.Primary}), buttons.Labelled(saveTiles, "Save as files…")), p.whose)
	return p
}

func (p *resultPanel) newToggles() fyne.CanvasObject {
	all := container.NewGridWithColumns(2)
	add := func(label, hint string, isOn func(*openSheet) bool, toggle func(*openSheet)) {
		button := p.f.host.Hints.Button(ui.ButtonProps{Label: label, Hint: hint, Weight: ui.Plain}, p.f.change(toggle))
		p.toggles[button] = isOn
		all.Add(button)
	}
	option := func(label, hint string, of func(*sheet.Options) *bool) {
		add(label, hint, func(s *openSheet) bool { return *of(&s.options) }, func(s *openSheet) { *of(&s.options) = !*of(&s.options) })
	}
	option("Flip left/right", "Makes a figure look the other way.", func(o *sheet.Options) *bool { return &o.FlipAcross })
	option("Flip up/down", "Turns the tiles upside down.", func(o *sheet.Options) *bool { return &o.FlipDown })
	option("Crop to a square", "Cuts away the empty room, so that a small figure fills its tile.", func(o *sheet.Options) *bool { return &o.Square })
	option("Skip empty tiles", "Leaves out the picked tiles that show nothing.", func(o *sheet.Options) *bool { return &o.SkipEmpty })
	clears := func(s *openSheet) bool { return s.options.Clear.A != 0 || s.tool == clearPicker }
	add("Clear a colour", "Removes a background, such as pink. Click its colour in the sheet next.", clears, func(s *openSheet) {
		if clears(s) {
			s.options.Clear, s.tool = color.NRGBA{}, tilePicker
		} else {
			s.tool = clearPicker
		}
	})
	add("Over the floor", "Puts your game's floor behind the figure. MiniLibX on Linux needs this, because it draws clear pixels black.",
		p.f.laysOverFloor, func(s *openSheet) { s.overFloor = new(!p.f.laysOverFloor(s)) })
	return all
}

// parseSize reads "48" or "48x32". An empty text gives zero, which stands for the game's size.
func parseSize(text string) (image.Point, error) {
	parts := strings.Fields(strings.NewReplacer("x", " ", "X", " ", "×", " ").Replace(text))
	if strings.TrimSpace(text) == "" {
		return image.Point{}, nil
	}
	if len(parts) == 1 || len(parts) == 2 {
		width, badWidth := strconv.Atoi(parts[0])
		height, badHeight := strconv.Atoi(parts[len(parts)-1])
		if cmp.Or(badWidth, badHeight) == nil && min(width, height) >= 1 && max(width, height) <= largestSize {
			return image.Pt(width, height), nil
		}
	}
	return image.Point{}, fmt.Errorf("the size must be like 48 or 48x32, with numbers from 1 to %d", largestSize)
}

// update makes the preview of the sheet in front again if it is out of date. Without one, it lets go of the last.
func (p *resultPanel) update(s *openSheet) {
	if s == nil {
		p.worker.Stop()
		p.input, p.preview.frames, p.strip.pictures = previewInput{}, nil, nil
		return
	}
	game := p.f.game()
	size, _ := parseSize(s.sizeText) // The remark says what is wrong with it.
	in := previewInput{picture: s.picture(), grid: s.grid, options: s.options, size: cmp.Or(size, game.Size()), overFloor: p.f.laysOverFloor(s),
		folder: game.Whole.Root, choices: p.f.host.Workspace.Projects.Loader().Choices}
	if len(p.f.written) > 0 {
		in.newest = p.f.written[0].New
	}
	if in == p.input && slices.Equal(s.picked, p.picked) {
		return
	}
	p.input, p.picked = in, s.picked
	picked := s.picked
	p.worker.Start(func(ctx context.Context) func() {
		frames := sheet.Frames(ctx, in.picture, in.grid, picked, in.options)
		shown := previewOf(frames[:min(len(frames), uses.MostFrames)], in, game)
		return func() {
			p.count = len(frames)
			p.preview.show(shown)
			p.strip.show(shown)
		}
	})
}

func previewOf(frames []*image.NRGBA, in previewInput, game uses.Game) (shown []*image.NRGBA) {
	var floor *image.NRGBA
	if in.overFloor {
		floor = game.Floor(uses.NewNames)
	}
	longer := max(in.size.X, in.size.Y, largestPreview)
	size := image.Pt(max(1, in.size.X*largestPreview/longer), max(1, in.size.Y*largestPreview/longer))
	for _, frame := range frames {
		shown = append(shown, sheet.Fitted(frame, size, floor))
	}
	return shown
}

func (p *resultPanel) render(s *openSheet, isNew bool) {
	if isNew {
		p.size.Put(s.sizeText)
	}
	for button, isOn := range p.toggles {
		button.SetSelected(isOn(s))
	}
	switch _, err := parseSize(s.sizeText); {
	case err != nil:
		p.remark.In(ui.Bad).Set(words.Sentence(err.Error()))
	case len(s.picked) == 0:
		p.remark.In(ui.Muted).Set("Pick a tile in the sheet.")
	case p.count == 0:
		p.remark.In(ui.Muted).Set("The picked tiles are empty.")
	default:
		p.remark.In(ui.Muted).Set(fmt.Sprintf("You have %s of %d×%d pixels.", words.Counted(p.count, "frame"), p.input.size.X, p.input.size.Y))
	}
	common := slices.DeleteFunc(p.f.game().Targets(), func(t uses.Target) bool { return !t.Common })
	for i, button := range p.targets {
		if i < len(common) {
			button.SetLabel(common[i].Label)
		}
		ui.SetVisible(button, i < len(common))
	}
	if doc := p.f.host.Doc(); doc.Game().Folder == "" {
		p.whose.Set("No game is open yet.")
	} else {
		p.whose.Set(fmt.Sprintf("This is for the game of %s.", doc.Name))
	}
}
