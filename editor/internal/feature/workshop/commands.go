package workshop

import (
	"cmp"
	"context"
	"fmt"
	"image"

	"fyne.io/fyne/v2"

	"cubber/editor/internal/ask"
	"cubber/editor/internal/command"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/forms"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/internal/sheet"
)

const (
	useAs     command.ID = "workshop.use"
	saveTiles command.ID = "workshop.save-tiles"
	putBack   command.ID = "workshop.put-back"
)

// toolAdvice says how each tool is used.
var toolAdvice = [...]string{
	tilePicker:   "Click a tile, or drag over several. Hold Shift to add more.",
	pencil:       "Drag to draw pixels. Drag with the right button to erase.",
	eraser:       "Drag to make pixels clear.",
	bucket:       "Click to fill an area of one colour, inside its tile.",
	colourPicker: "Click a pixel to draw with its colour.",
	clearPicker:  "Click the colour that should be clear.",
}

func (f *Feature) addCommands(levelCommands []command.ID) {
	host := f.host
	inFront := func() bool { return f.front() != nil }
	host.Commands.Add(command.ArtImages,
		&command.Command{ID: "file.texture", Label: "Open a sprite sheet…", Hint: "Makes textures for your game from an image, in the workshop.",
			Keys: command.Ctrl(fyne.KeyT), AnyTab: true, Run: func() { host.Choose(ask.OpenImage("Choose an image", host.Doc().Game().Root), f.OpenFile) }},
		&command.Command{ID: "file.new-tile", Label: "Draw a new tile…", Hint: "Starts a sprite from nothing, in the workshop.",
			Keys: command.CtrlShift(fyne.KeyT), AnyTab: true, Run: f.askForBlank},
		command.Submenu("Workshop",
			&command.Command{ID: useAs, Label: "Use as…", Hint: "Writes the picked tiles into your game, as one of its tiles or walls.",
				Keys: command.Ctrl(fyne.KeyU), AnyTab: true, NotOnLevel: true, Enabled: inFront, Run: func() { f.use(f.front(), f.front().target) }},
			&command.Command{ID: saveTiles, Label: "Save the tiles as files…", Hint: "Writes the picked tiles where you like. Several get numbers.",
				AnyTab: true, NotOnLevel: true, Enabled: inFront, Run: func() { f.saveTiles(f.front()) }},
			&command.Command{ID: putBack, Label: "Bring back my old images…", Hint: "Restores the images of your game that Cubber has replaced.",
				AnyTab: true, Enabled: func() bool { return host.Doc().Game().Folder != "" }, Run: f.bringBack}))

	on := func(run func(*openSheet)) func() {
		return func() {
			f.front().endDrag()
			run(f.front())
		}
	}
	toolCommand := func(t tool) *command.Command {
		return &command.Command{Hint: toolAdvice[t], Run: on(func(s *openSheet) { s.tool = t }), Checked: func() bool { return f.front().tool == t }}
	}
	f.standIns = map[command.ID]*command.Command{
		feature.SelectTool: toolCommand(tilePicker), feature.BrushTool: toolCommand(pencil), feature.EraserTool: toolCommand(eraser),
		feature.FillTool: toolCommand(bucket), feature.PickerTool: toolCommand(colourPicker),

		feature.Undo:       {Run: on(func(s *openSheet) { s.history.Undo() }), Enabled: func() bool { return f.front().history.CanUndo() }},
		feature.Redo:       {Run: on(func(s *openSheet) { s.history.Redo() }), Enabled: func() bool { return f.front().history.CanRedo() }},
		feature.SelectAll:  {Run: on((*openSheet).pickAll)},
		command.FlipAcross: {Run: on(func(s *openSheet) { s.options.FlipAcross = !s.options.FlipAcross })},
		command.FlipDown:   {Run: on(func(s *openSheet) { s.options.FlipDown = !s.options.FlipDown })},
		feature.Save:       {Hint: "Saves the whole sheet as PNG.", Run: on(func(s *openSheet) { f.save(s, func() {}) })},
		feature.SaveAs:     {Run: on(func(s *openSheet) { f.saveAs(s, func() {}) })},

		feature.ZoomIn:     {Run: func() { f.view.zoomInMiddle(f.front().viewport.nextZoom(1)) }},
		feature.ZoomOut:    {Run: func() { f.view.zoomInMiddle(f.front().viewport.nextZoom(-1)) }},
		feature.ActualSize: {Run: func() { f.view.zoomInMiddle(1) }},
		feature.ShowAll:    {Hint: "Fits the sheet in the window.", Run: func() { f.front().viewport.moved = false }},
	}
	for _, id := range levelCommands {
		f.standIns[id] = &command.Command{Hint: "Goes back to your level first.", Run: func() {
			host.Tabs.ShowLevel()
			if c := host.Commands.Find(id); host.Commands.Available(c) {
				c.Run()
			}
		}}
	}
	for id := range f.standIns {
		host.Commands.HasStandIn(id)
	}
}

// askForBlank starts a sheet from nothing: a row of clear tiles.
func (f *Feature) askForBlank() {
	const largest, mostFrames = 256, 32
	problem := ui.NewNote("", 360).In(ui.Bad)
	size := forms.NewSizeFields(image.Pt(16, 16), 1, largest, func() { problem.Say("") })
	count := ui.NewNumber("number of frames", 1, 1, mostFrames, func() { problem.Say("") })
	problem.Say("")
	side := f.game().Size().X
	d := &ui.Dialog{Title: "Draw a new tile", Width: 360, Focus: size.Width.Entry,
		Content: ui.Column(8, ui.Field("Size", size.Row("pixels")), ui.Field("Frames", ui.Row(0, count.Box())),
			ui.NewNote(fmt.Sprintf("A small tile is quick to draw. Cubber scales it to the %d×%d pixels of your game.", side, side), 360), problem)}
	d.Button("Cancel", ui.Plain, nil)
	d.Action("Create", ui.Primary, func() {
		tile, badSize := size.Value()
		frames, badCount := count.Value()
		if err := cmp.Or(badSize, badCount); err != nil {
			problem.Say(words.Sentence(err.Error()))
			return
		}
		d.Close()
		s := newSheet(sheet.Blank(image.Pt(int(frames)*tile.X, tile.Y)), sheet.Grid{Tile: tile}, "new_tile.png", "")
		s.tool = pencil
		f.add(s)
	})
	f.host.Dialogs.Show(d)
}

// fill stays inside the tile, or the clear pixels around one figure would lead it all over the sheet.
func (f *Feature) fill(s *openSheet, pixel image.Point) {
	const quickPixels = 256 * 256
	old, box, ink := s.history.Now(), s.grid.Box(s.tileAt(pixel)), f.ink
	f.host.Jobs.RunUnless(box.Dx()*box.Dy() <= quickPixels, "Filling", func(context.Context) func() {
		filled := old.WithFill(pixel, box, ink)
		return func() {
			if s.picture() == old {
				s.history.Add(filled)
			}
		}
	})
}
