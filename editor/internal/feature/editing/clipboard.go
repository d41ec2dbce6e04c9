package editing

import (
	"context"

	"cubber/editor/internal/command"
	"cubber/editor/internal/words"
	"cubber/editor/internal/workspace"
	"cubber/export"
	"cubber/model"
	"cubber/model/edit"
)

func (f *Feature) pasteAdvice() string {
	return "Click to place it." + f.host.Commands.Keymap.Sentence(" Press %s or %s to flip it, %s to rotate it, or %s to cancel.",
		command.FlipAcross, command.FlipDown, command.Rotate, command.Cancel)
}

// copied is what was last put on the clipboard. Its text cannot tell an unselected cell from
// empty space, so the clip itself is pasted while the clipboard still has that text.
type copied struct {
	text string
	clip *edit.Clip
}

func copyOf(level *model.Level, selection *edit.Selection) copied {
	clip := edit.Copy(level, selection)
	return copied{clip.Text(), clip}
}

func (f *Feature) putOnClipboard(c copied) {
	f.copied = c
	f.needs.Clipboard.SetContent(c.text)
}

// copy copies the selection or, with none, the whole map.
func (f *Feature) copy() {
	level, selection := f.edits().Level(), f.edits().Selection()
	if selection == nil {
		selection = edit.SelectAll(level)
		f.host.Say("Copied the whole map as text.")
	}
	f.host.Jobs.RunUnless(isSmall(selection), "Copying", func(context.Context) func() {
		c := copyOf(level, selection)
		return func() { f.putOnClipboard(c) }
	})
}

// copyFile changes only the encoding, so that a friend sees the same problems on the same lines.
func (f *Feature) copyFile() {
	level := f.edits().Level()
	f.host.Jobs.RunUnless(workspace.IsQuick(level), "Copying", func(context.Context) func() {
		plain := *level
		plain.Encoding = model.UTF8
		text := string(export.Encode(&plain))
		return func() {
			f.putOnClipboard(copied{text: text})
			f.host.Say("Copied the whole file as text.")
		}
	})
}

func (f *Feature) cut() {
	f.editSelection("Cut", func(draft *edit.Document) (func(), error) {
		c := copyOf(draft.Level(), draft.Selection())
		draft.Delete("")
		return func() { f.putOnClipboard(c) }, nil
	})
}

func (f *Feature) paste() {
	doc, text := f.host.Doc(), f.needs.Clipboard.Content()
	if f.copied.clip != nil && text == f.copied.text {
		f.StartPaste(f.copied.clip)
		return
	}
	into := doc.Level()
	f.host.Jobs.RunUnless(len(text) <= workspace.QuickCells && workspace.IsQuick(into), "Pasting", func(context.Context) func() {
		level, err := pastedLevel(text, into)
		if err != nil {
			return func() { f.host.Say(words.Sentence(err.Error())) }
		}
		clip := edit.Copy(level, edit.SelectAll(level))
		return func() {
			if f.host.Doc() == doc {
				f.StartPaste(clip)
			}
		}
	})
}

// StartPaste lets a clip follow the pointer until a click puts it down.
func (f *Feature) StartPaste(clip *edit.Clip) {
	f.host.ShowGrid()
	f.PickTool(edit.Select) // The user may want to move it afterwards.
	f.edits().StartPaste(clip)
	f.host.Say(f.pasteAdvice())
}

func (f *Feature) pasteAsLevel() {
	text, scene, front := f.needs.Clipboard.Content(), f.host.Doc().Game().DefaultScene, f.host.Doc().Level()
	f.host.Jobs.RunUnless(len(text) <= workspace.QuickCells, "Pasting", func(context.Context) func() {
		level, err := pastedNewLevel(text, front)
		return func() {
			if err != nil {
				f.host.Say(words.Sentence(err.Error()))
				return
			}
			f.host.Workspace.Create(workspace.NewLevel{Level: export.Dress(level, export.KindOf(level), scene), HoldsWork: true})
			f.needs.ShowProblems()
		}
	})
}
