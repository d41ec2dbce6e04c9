package workshop

import (
	"context"
	"fmt"
	"image"
	"slices"
	"strings"

	"cubber/editor/internal/ask"
	"cubber/editor/internal/background"
	"cubber/editor/internal/document"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/export"
	"cubber/export/project"
	"cubber/internal/artset"
	"cubber/internal/sheet"
	"cubber/internal/sheet/uses"
)

// game returns the game of the active level.
func (f *Feature) game() uses.Game {
	doc := f.host.Doc()
	game := doc.Game()
	return uses.Game{Whole: game.Whole, Part: game.Part(), Found: game.Findings, Level: doc.Level(), TileSize: doc.TileSize()}
}

func (f *Feature) laysOverFloor(s *openSheet) bool {
	if s.overFloor != nil {
		return *s.overFloor
	}
	return f.game().NeedsFloor()
}

// useDialog shows what Use as would write. Its main button is the user's consent to replace the files that it lists.
type useDialog struct {
	f     *Feature
	sheet *openSheet
	doc   *document.Document
	game  uses.Game

	dialog        *ui.Dialog
	targets       []uses.Target
	target        *ui.Select[int]
	names         *ui.Choice[uses.Names]
	before, after *strip
	files, remark *ui.Text
	confirm       *ui.Button

	worker background.Latest
	plan   *uses.Plan
}

// use opens the dialog at the target with a label.
func (f *Feature) use(s *openSheet, label string) {
	if f.host.Doc().Game().Folder == "" {
		f.host.Ask(ask.Question{Title: "Open your game first", Text: "Cubber needs your game's folder to know the size, the format and the names of its images. This sheet stays open.",
			Answers: []ask.Answer{ask.Cancel(), {Label: "Open my game folder…", Then: f.host.Workspace.ChooseFolder, Enter: true}}})
		return
	}
	const width = 560
	d := &useDialog{f: f, sheet: s, doc: f.host.Doc(), game: f.game(), before: newStrip(48), after: newStrip(48),
		files: ui.NewNote("", width-100).In(ui.Ink), remark: ui.NewNote("", width), worker: background.Latest{Runner: f.host.Runner}}
	d.targets = d.game.Targets()
	var options []ui.Option[int]
	for i, t := range d.targets {
		options = append(options, ui.Option[int]{Label: t.Label, Value: i})
	}
	d.target = ui.NewSelect(slices.IndexFunc(d.targets, func(t uses.Target) bool { return t.Label == label }), options...)
	d.target.OnChanged = func(string) { d.targetChosen() }
	d.names = ui.NewChoice(uses.NewNames, d.makePlan,
		ui.Option[uses.Names]{Label: "The names that my game loads", Value: uses.LoadedNames}, ui.Option[uses.Names]{Label: "New names", Value: uses.NewNames})
	d.dialog = &ui.Dialog{Title: "Use the picked tiles in your game", Width: width, OnClose: d.worker.Stop,
		Content: ui.Column(8, ui.Field("Use as", d.target), ui.Field("File names", d.names.Object),
			ui.Field("Now", d.before.Raster), ui.Field("After", d.after.Raster),
			ui.Field("Files", ui.AtLeast(0, 76, ui.Pad(0, 7, ui.Column(0, d.files)))), ui.AtLeast(0, 52, ui.Column(0, d.remark)))}
	d.dialog.Button("Cancel", ui.Plain, nil)
	d.confirm = d.dialog.Action("Write the files", ui.Primary, d.write)
	d.targetChosen()
	f.host.Dialogs.Show(d.dialog)
}

func (d *useDialog) chosen() uses.Target { return d.targets[d.target.Value()] }

// targetChosen prefers the names that the code loads. A header can name any file, so there nothing needs replacing.
func (d *useDialog) targetChosen() {
	slots := d.chosen().Slots
	isKnown := slices.ContainsFunc(slots, func(slot uses.Slot) bool { return d.game.Loaded(slot) != nil })
	d.names.Object.Objects[0].(*ui.Button).SetEnabled(isKnown)
	if isKnown && slots[0].Header == "" {
		d.names.Set(uses.LoadedNames)
	} else {
		d.names.Set(uses.NewNames)
	}
	d.makePlan()
}

func (d *useDialog) makePlan() {
	s, game := d.sheet, d.game
	picture, grid, picked, options := s.picture(), s.grid, s.picked, s.options
	size, err := parseSize(s.sizeText)
	request := uses.Request{Target: d.chosen(), Names: d.names.Value(), Size: size, OverFloor: d.f.laysOverFloor(s), Earlier: d.f.written}
	d.plan = nil
	d.confirm.SetEnabled(false)
	d.worker.Start(func(ctx context.Context) func() {
		var plan *uses.Plan
		if err == nil {
			request.Frames = sheet.Frames(ctx, picture, grid, picked, options)
			plan, err = game.Plan(ctx, request)
		}
		return func() {
			if err != nil {
				d.list(nil)
				d.remark.In(ui.Bad).Set(words.Sentence(err.Error()))
				return
			}
			d.show(plan, request)
		}
	})
}

func (d *useDialog) list(images []uses.Image) {
	const mostLines = 4
	var before, after []*image.NRGBA
	var names []string
	for _, img := range images {
		name, _ := export.PathFrom(d.game.Whole.Folder(), img.Path)
		before, after = append(before, img.Old), append(after, img.New)
		names = append(names, name)
	}
	d.before.show(before)
	d.after.show(after)
	if len(names) > mostLines {
		d.files.Set(strings.Join(names, ", "))
	} else {
		d.files.Set(strings.Join(names, "\n"))
	}
}

func (d *useDialog) show(plan *uses.Plan, request uses.Request) {
	d.plan = plan
	d.list(plan.Images)
	label, size := fmt.Sprintf("Write %s", words.Counted(len(plan.Images), "file")), plan.Images[0].New.Rect.Size()
	remarks := []string{fmt.Sprintf("The size is %d×%d pixels.", size.X, size.Y)}
	if replaced := len(plan.Replaced()); replaced > 0 {
		label = fmt.Sprintf("Replace %s", words.Counted(replaced, "file"))
		remarks = append(remarks, fmt.Sprintf("Cubber keeps the old images in %s, and Art > Workshop brings them back.", artset.BackupFolder))
	}
	isNew := func(img uses.Image) bool { return img.Old == nil }
	if slices.ContainsFunc(plan.Images, isNew) && request.Target.Slots[0].Header == "" {
		remarks = append(remarks, "Your game shows new files only after you put their names in its code.")
	}
	if plan.Unused > 0 {
		remarks = append(remarks, fmt.Sprintf("Your game has room for only %d of the %d frames here.", len(request.Frames)-plan.Unused, len(request.Frames)))
	}
	if plan.LaidAgain > 0 {
		remarks = append(remarks, "The sprites that you made before get the new floor too.")
	}
	d.remark.In(ui.Muted).Set(strings.Join(remarks, " "))
	d.confirm.SetLabel(label)
	d.confirm.SetEnabled(true)
}

func (d *useDialog) write() {
	plan, host, folder := d.plan, d.f.host, d.game.Whole.Folder()
	if plan == nil {
		return
	}
	d.sheet.target = d.chosen().Label
	d.dialog.Close()
	host.Jobs.RunToEnd("Writing the images", func(context.Context) func() {
		err := plan.Write(folder)
		return func() {
			if err != nil {
				host.Ask(ask.Failure("The images are not written", err))
				return
			}
			isOutdated := func(old uses.Image) bool {
				return slices.ContainsFunc(plan.Images, func(img uses.Image) bool { return img.Path == old.Path })
			}
			d.f.written = slices.Concat(plan.Images, slices.DeleteFunc(slices.Clone(d.f.written), isOutdated))
			d.give(plan)
		}
	})
}

// give names the written files in the level's header or in the game's settings.
func (d *useDialog) give(plan *uses.Plan) {
	host, doc := d.f.host, d.doc
	written := words.Counted(len(plan.Images), "file")
	done := func() { host.Say(fmt.Sprintf("Wrote %s into your game.", written)) }
	doc.ArtSet = nil // A ready set would hide the new images.
	host.Workspace.CheckDisk()
	if level := d.game.WithHeader(doc.Level(), plan); level != doc.Level() {
		doc.Edits.Apply("Change the scene", level)
		host.Say(fmt.Sprintf("Wrote %s. Save %s, so that your game sees the change.", written, doc.Name))
		return
	}
	host.ChangeSettings(doc, func(s project.Settings) (project.Settings, bool) { return d.game.Settings(s, plan) }, done)
}

// bringBack offers the images that were last replaced in the game of the active level.
func (f *Feature) bringBack() {
	host, folder := f.host, f.host.Doc().Game().Folder
	const failure = "The old images are not back"
	restore := func(files []export.File) {
		host.Jobs.RunToEnd("Bringing back your images", func(context.Context) func() {
			err := artset.Restore(folder, files)
			return func() {
				if err != nil {
					host.Ask(ask.Failure(failure, err))
					return
				}
				f.written = nil
				host.Workspace.CheckDisk()
				host.Say(fmt.Sprintf("Brought back %s.", words.Counted(len(files), "image")))
			}
		})
	}
	host.Jobs.Run("Looking for old images", func(context.Context) func() {
		files, err := artset.OldImages(folder)
		var names []string
		for _, file := range files {
			name, _ := export.PathFrom(folder, file.Path)
			names = append(names, name)
		}
		return func() {
			if err != nil {
				host.Ask(ask.Failure(failure, err))
				return
			}
			host.Ask(ask.Question{Title: fmt.Sprintf("Bring back %s?", words.Counted(len(files), "image")),
				Text:    "These files become what they were before Cubber last replaced them:\n" + words.List(names),
				Answers: []ask.Answer{ask.Cancel(), {Label: "Bring back", Then: func() { restore(files) }, Enter: true}}})
		}
	})
}
