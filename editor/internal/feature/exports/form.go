package exports

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"cubber/editor/internal/ask"
	"cubber/editor/internal/background"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/forms"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/export"
	"cubber/export/texture"
	"cubber/internal/exporting"
	"cubber/model"
)

const formWidth = 600

// levels are what is exported: one level, or a pack.
type levels struct {
	name    string
	sources []export.Source
	isPack  bool
}

// form shows what an export would change and write, and then writes it.
type form struct {
	host    *feature.Host
	what    levels
	folder  string // Where a typed path starts.
	choices *exporting.Choices
	done    func(outcome)

	dialog     *ui.Dialog
	kinds      *ui.Choice[export.Kind]
	formats    *ui.Choice[texture.Format]
	path, root *ui.Entry
	cubFields  *fyne.Container
	report     *fyne.Container
	proceed    *ui.Button

	planner     background.Latest
	confirmed   string // The system's dialog has already asked about replacing this file.
	errorsShown bool
}

// showForm calls done after an export.
func showForm(host *feature.Host, what levels, choices *exporting.Choices, done func(outcome)) {
	f := &form{host: host, what: what, folder: host.Workspace.LevelFolder(), choices: choices, done: done,
		report: ui.Column(4), planner: background.Latest{Runner: host.Runner}}
	title := what.name
	if what.isPack {
		title = words.Counted(len(what.sources), "level")
	}
	f.dialog = &ui.Dialog{Title: fmt.Sprintf("Export %s", title), Width: formWidth, Content: f.controls(), OnClose: f.planner.Stop}
	f.dialog.Button("Cancel", ui.Plain, nil)
	f.proceed = f.dialog.Action("Export", ui.Primary, func() {
		if choices.Path == "" {
			f.chooseFile()
		} else {
			f.export(consent{})
		}
	})
	if len(what.sources) == 1 && choices.Path == host.Doc().Path {
		f.confirmed = choices.Path // Writing a level to its own file is no surprise.
	}
	f.update()
	host.Dialogs.Show(f.dialog)
}

func (f *form) controls() fyne.CanvasObject {
	c := f.choices
	f.kinds = forms.KindChoice(c.Kind, func() {
		c.Kind = f.kinds.Value()
		f.setPath(c.Path)
		f.path.PutPath(c.Path)
	})
	f.path, f.root = ui.NewEntry(""), ui.NewEntry("")
	f.path.PlaceHolder, f.root.PlaceHolder = "Not chosen yet", "Automatic: the folder with your Makefile"
	f.path.OnTyped = func(text string) {
		if format, named := export.FormatOf(text); named && format != c.Kind.Format {
			c.Kind = export.Kind{Format: format}
			f.kinds.Set(c.Kind)
		}
		f.setPath(f.absolute(text))
	}
	f.root.OnTyped = func(text string) {
		c.Root = f.absolute(text)
		f.update()
	}
	f.path.PutPath(c.Path)
	f.root.PutPath(c.Root)

	f.formats = ui.NewChoice(c.TextureFormat, func() {
		c.TextureFormat = f.formats.Value()
		f.update()
	}, forms.TextureFormats()...)
	sizeOptions := []ui.Option[int]{{Label: "Automatic"}}
	for side := 32; side <= 512; side *= 2 {
		sizeOptions = append(sizeOptions, ui.Option[int]{Label: strconv.Itoa(side), Value: side})
	}
	var sizes *ui.Choice[int]
	sizes = ui.NewChoice(c.TextureSize, func() {
		c.TextureSize = sizes.Value()
		f.update()
	}, sizeOptions...)

	browse := func(action func()) fyne.CanvasObject {
		return ui.NewButton(ui.ButtonProps{Label: "Choose…", Weight: ui.Plain}, action)
	}
	f.cubFields = ui.Column(8,
		ui.Field("Game folder", ui.Sides(nil, f.root, browse(func() { f.host.Choose(ask.GameFolder(), f.root.SetText) }))),
		ui.Field("Textures", f.formats.Object), ui.Field("Texture size", sizes.Object))
	// The report takes up what the fields leave, so the buttons stay where they are.
	return ui.AtLeast(0, 430, ui.Ends(
		ui.Column(8, ui.Field("Format", f.kinds.Object), ui.Field("File", ui.Sides(nil, f.path, browse(f.chooseFile))),
			f.cubFields, forms.NewlineField(&c.FinalNewline, f.update), ui.Space(0, 4)),
		container.NewStack(ui.NewCard(ui.Well, ui.Rule), ui.NewVScroll(ui.Pad(12, 8, f.report))), nil))
}

func (f *form) absolute(typed string) string {
	path := strings.TrimSpace(typed)
	if path == "" {
		return ""
	}
	path, _ = filepath.Abs(export.Resolve(path, f.folder)) // It fails only without a working folder, and then nothing is chosen.
	return path
}

// setPath gives the path the extension of the chosen format.
func (f *form) setPath(path string) {
	if format, named := export.FormatOf(path); named {
		path = strings.TrimSuffix(path, format.Extension())
	}
	if path != "" {
		path += f.choices.Kind.Format.Extension()
	}
	f.choices.Path = path
	f.update()
}

func (f *form) chooseFile() {
	file := ask.SaveLevel("Export", f.folder, export.PlainName(f.what.name, "level"), f.choices.Kind.Format)
	if f.choices.Path != "" {
		file.Folder, file.Name = filepath.Split(f.choices.Path)
	}
	f.host.Choose(file, func(path string) {
		f.confirmed = path
		f.path.PutPath(path)
		f.path.OnTyped(path)
	})
}

// planning returns work that plans the export as it is chosen now, and gives the outcome to done.
func (f *form) planning(keepBoth bool, done func(outcome)) background.Work {
	choices, what, cache := *f.choices, f.what, f.host.Workspace.Projects.Loader().Cache
	choices.KeepBoth = keepBoth
	return func(ctx context.Context) func() {
		o := plan(ctx, cache, choices, what)
		return func() { done(o) }
	}
}

func (f *form) update() {
	ui.SetVisible(f.cubFields, f.choices.Kind.Format == model.Cub)
	f.setErrorsShown(false)
	f.planner.Start(f.planning(false, f.show))
}

func (f *form) setErrorsShown(shown bool) {
	f.errorsShown = shown
	switch {
	case f.choices.Path == "":
		f.proceed.SetLabel("Choose the file…")
	case shown:
		f.proceed.SetLabel("Export with errors")
	default:
		f.proceed.SetLabel("Export")
	}
}

func (f *form) show(o outcome) {
	if f.choices.Root == "" && f.choices.Path != "" && !f.root.Focused() {
		f.root.PutPath(o.folder)
	}
	f.formats.Set(cmp.Or(o.target.TextureFormat, f.formats.Value()))
	f.setErrorsShown(o.err == nil && !o.Plan.Valid())
	f.report.Objects = o.report()
	f.dialog.Content.Refresh()
}

// consent is what the user has agreed to.
type consent struct{ replace, keepBoth bool }

// export plans once more, since the disk may have changed, and asks before it replaces anything.
func (f *form) export(agreed consent) {
	errorsShown := f.errorsShown
	f.host.Jobs.Run("Preparing the export", f.planning(agreed.keepBoth, func(o outcome) {
		switch {
		case o.err != nil || !o.Plan.Valid() && !errorsShown:
			f.show(o)
		case !agreed.replace && o.Replaced(f.confirmed) != nil:
			f.askToReplace(o.Replaced(f.confirmed), agreed.keepBoth)
		default:
			f.write(o)
		}
	}))
}

func (f *form) askToReplace(paths []string, keepBoth bool) {
	q := ask.Replace(paths, func() { f.export(consent{replace: true, keepBoth: keepBoth}) })
	if _, isLevel := export.FormatOf(paths[0]); !isLevel { // Other levels may use that texture, so Enter keeps it.
		q.Answers[len(q.Answers)-1].Enter = false
		q.Answers = append(q.Answers, ask.Answer{Label: "Keep both textures", Enter: true, Then: func() { f.export(consent{keepBoth: true}) }})
	}
	f.host.Ask(q)
}

func (f *form) write(o outcome) {
	f.host.Workspace.WriteExport(o.Plan.Files, f.what.sources, func(err error) {
		if err != nil {
			f.host.Ask(ask.Failure("The level is not exported", err))
			return
		}
		f.dialog.Close()
		f.done(o)
	})
}
