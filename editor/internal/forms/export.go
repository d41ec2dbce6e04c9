package forms

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"cubber/editor/internal/ask"
	"cubber/editor/internal/background"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/export"
	"cubber/export/texture"
	"cubber/model"
)

const exportWidth = 600

// ExportSettings are the choices of the export form, kept from one time to the next.
type ExportSettings struct {
	Kind          export.Kind
	Path          string // empty until one is chosen
	Root          string // empty to find it from the path
	TextureFormat texture.Format
	TextureSize   int
	Newline       Newline
}

// Exported is one level, or a pack of them.
type Exported struct {
	Name     string
	Sources  []export.Source
	Numbered bool // a.ber becomes a_01.ber and so on
}

type exportForm struct {
	host     Host
	what     Exported
	folder   string // where dialogs start
	settings *ExportSettings
	done     func(root string)

	dialog     *ui.Dialog
	kinds      *ui.Choice[export.Kind]
	formats    *ui.Choice[texture.Format]
	path, root *ui.Entry
	cubFields  *fyne.Container
	report     *fyne.Container
	proceed    *ui.Button

	planner      background.Latest
	confirmed    string // the file that the system's dialog has asked about
	formatChosen bool
	errorsShown  bool
}

// Export shows what an export would change and write, then writes it. After a success, done gets the game's folder.
func Export(host Host, what Exported, folder string, settings *ExportSettings, done func(root string)) {
	f := &exportForm{host: host, what: what, folder: folder, settings: settings, done: done,
		report: ui.Column(4), planner: background.Latest{Runner: host.Runner}}
	if what.Numbered {
		what.Name = words.Counted(len(what.Sources), "level")
	}
	f.dialog = &ui.Dialog{Title: "Export " + what.Name, Width: exportWidth, Content: f.controls(), OnClose: f.planner.Stop}
	f.dialog.Button("Cancel", ui.Plain, nil)
	f.proceed = f.dialog.Action("Export", ui.Primary, func() {
		if settings.Path == "" {
			f.chooseFile()
		} else {
			f.write(consent{})
		}
	})
	f.update()
	host.Dialogs.Show(f.dialog)
}

func (f *exportForm) controls() fyne.CanvasObject {
	s := f.settings
	f.kinds = kindChoice(s.Kind, func() {
		s.Kind = f.kinds.Value()
		f.setPath(s.Path)
		f.path.PutPath(s.Path)
	})
	f.path, f.root = ui.NewEntry(""), ui.NewEntry("")
	f.path.PlaceHolder, f.root.PlaceHolder = "Not chosen yet", "Found from the file: where your Makefile is"
	f.path.OnTyped = func(text string) {
		if format, named := export.FormatOf(text); named && format != s.Kind.Format {
			s.Kind = export.Kind{Format: format}
			f.kinds.Set(s.Kind)
		}
		f.setPath(f.absolute(text))
	}
	f.root.OnTyped = func(text string) {
		s.Root = f.absolute(text)
		f.update()
	}
	f.path.PutPath(s.Path)
	f.root.PutPath(s.Root)

	f.formats = ui.NewChoice(s.TextureFormat, func() {
		s.TextureFormat, f.formatChosen = f.formats.Value(), true
		f.update()
	}, ui.Option[texture.Format]{Label: "XPM (MiniLibX)", Value: texture.XPM},
		ui.Option[texture.Format]{Label: "PNG (MLX42)", Value: texture.PNG}, ui.Option[texture.Format]{Label: "XPM42 (MLX42)", Value: texture.XPM42})
	sizeOptions := []ui.Option[int]{{Label: "Keep if fit, else 64", Value: 0}}
	for side := 32; side <= 512; side *= 2 {
		sizeOptions = append(sizeOptions, ui.Option[int]{Label: fmt.Sprint(side), Value: side})
	}
	var sizes *ui.Choice[int]
	sizes = ui.NewChoice(s.TextureSize, func() { s.TextureSize = sizes.Value(); f.update() }, sizeOptions...)
	var newlines *ui.Choice[Newline]
	newlines = newlineChoice(s.Newline, func() { s.Newline = newlines.Value(); f.update() })

	browse := func(action func()) fyne.CanvasObject {
		return ui.NewButton(ui.ButtonProps{Label: "Choose…", Weight: ui.Plain}, action)
	}
	f.cubFields = ui.Column(8,
		ui.Field("Game's folder", ui.Sides(nil, f.root, browse(func() {
			f.host.Choose(ask.GameFolder(), f.root.SetText)
		}))),
		ui.Field("Textures", f.formats.Object), ui.Field("Texture size", sizes.Object))
	// The report takes up what the fields leave, so the buttons stay where they are.
	return ui.AtLeast(0, 430, ui.Ends(
		ui.Column(8, ui.Field("Game", f.kinds.Object), ui.Field("File", ui.Sides(nil, f.path, browse(f.chooseFile))),
			f.cubFields, ui.Field("Final newline", newlines.Object), ui.Space(0, 4)),
		container.NewStack(ui.NewCard(ui.Well, ui.Rule), container.NewVScroll(ui.Pad(12, 8, f.report))), nil))
}

func (f *exportForm) absolute(typed string) string {
	if typed = strings.TrimSpace(typed); typed == "" || filepath.IsAbs(typed) {
		return typed
	}
	return filepath.Join(f.folder, typed)
}

// setPath gives the path the extension of the chosen format.
func (f *exportForm) setPath(path string) {
	if format, named := export.FormatOf(path); named {
		path = strings.TrimSuffix(path, format.Extension())
	}
	if f.settings.Path = ""; path != "" {
		f.settings.Path = path + f.settings.Kind.Format.Extension()
	}
	f.update()
}

func (f *exportForm) chooseFile() {
	request := ask.SaveLevel("Export", f.folder, export.PlainName(f.what.Name, "level"), f.settings.Kind.Format)
	if f.settings.Path != "" {
		request.Folder, request.Name = filepath.Split(f.settings.Path)
	}
	f.host.Choose(request, func(path string) {
		f.confirmed = path
		f.path.PutPath(path)
		f.path.OnTyped(path)
	})
}

func (f *exportForm) update() {
	s := *f.settings
	ui.SetVisible(f.cubFields, s.Kind.Format == model.Cub)
	f.errorsShown = false
	f.label()
	job := f.job(false)
	f.planner.Start(func(context.Context) func() {
		result := job.prepare()
		return func() { f.display(result) }
	})
}

func (f *exportForm) label() {
	f.proceed.Change(func(face *ui.ButtonProps) {
		switch face.Label = "Export"; {
		case f.settings.Path == "":
			face.Label = "Choose the file…"
		case f.errorsShown:
			face.Label = "Export with errors"
		}
	})
}

func (f *exportForm) job(keepBoth bool) exportJob {
	return exportJob{what: f.what, settings: *f.settings, formatChosen: f.formatChosen, keepBoth: keepBoth}
}

func (f *exportForm) display(r exportResult) {
	if f.settings.Root == "" && f.settings.Path != "" && !f.root.Focused() {
		f.root.PutPath(r.target.Root)
	}
	f.formats.Set(cmp.Or(r.target.TextureFormat, f.settings.TextureFormat))
	f.errorsShown = r.err == nil && !r.plan.Valid()
	f.label()
	f.report.Objects = nil
	for _, line := range r.report() {
		text := ui.NewText(line.text).In(line.colour).Wrapped(exportWidth - 24)
		if line.heading {
			text = ui.NewHeading(line.text)
			if len(f.report.Objects) > 0 {
				f.report.Objects = append(f.report.Objects, ui.Space(0, 2))
			}
		}
		f.report.Objects = append(f.report.Objects, text)
	}
	f.dialog.Content.Refresh()
}

// consent is what the user has agreed to.
type consent struct{ replace, keepBoth bool }

// write plans once more, since the disk may have changed, and asks before it replaces anything.
func (f *exportForm) write(agreed consent) {
	job, errorsShown, confirmed := f.job(agreed.keepBoth), f.errorsShown, f.confirmed
	f.host.Jobs.RunToEnd("Exporting", func(ctx context.Context) func() {
		r := job.prepare()
		if r.err != nil || !r.plan.Valid() && !errorsShown {
			return func() { f.display(r) }
		}
		if replaced := r.replaced(confirmed); len(replaced) > 0 && !agreed.replace {
			return func() { f.askToReplace(replaced, agreed.keepBoth) }
		}
		if ctx.Err() != nil {
			return func() {}
		}
		if err := export.WriteFiles(r.plan.Files); err != nil {
			return func() { f.host.Dialogs.Tell("The level is not exported", words.Sentence(err.Error())) }
		}
		return func() {
			f.dialog.Close()
			f.host.Say(r.summary())
			f.done(r.target.Root)
		}
	})
}

func (f *exportForm) askToReplace(paths []string, keepBoth bool) {
	const listed = 8
	list := strings.Join(paths[:min(len(paths), listed)], "\n")
	if len(paths) > listed {
		list += fmt.Sprintf("\nand %d more", len(paths)-listed)
	}
	d := ui.Message("Replace "+words.Counted(len(paths), "file")+"?", "Something different is already at:\n"+list)
	d.Button("Cancel", ui.Plain, nil)
	replace := func() { f.write(consent{replace: true, keepBoth: keepBoth}) }
	if _, isMap := export.FormatOf(paths[0]); isMap {
		d.Button("Replace", ui.Primary, replace)
	} else { // other maps may show that picture, so Enter keeps it
		d.Button("Replace", ui.Plain, replace)
		d.Button("Keep both textures", ui.Primary, func() { f.write(consent{keepBoth: true}) })
	}
	f.host.Dialogs.Show(d)
}
