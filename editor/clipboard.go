package editor

import (
	"context"

	"cubber/editor/internal/cliptext"
	"cubber/editor/internal/words"
	"cubber/export"
	"cubber/model"
	"cubber/model/edit"
)

// copied is what was last put on the clipboard. Its text cannot tell a hole from
// the void, so while the clipboard still has that text, the clip itself is pasted.
type copied struct {
	text string
	clip *edit.Clip
}

func copyOf(level *model.Level, selection *edit.Selection) copied {
	clip := edit.Copy(level, selection)
	return copied{clip.Text(), clip}
}

func (e *editor) hold(c copied) {
	e.copied = c
	e.app.Clipboard().SetContent(c.text)
}

// copy copies the selection, or with none the whole map.
func (e *editor) copy() {
	level, selection := e.tab.Doc.Level(), e.tab.Doc.Selection()
	if selection == nil {
		selection = edit.SelectAll(level)
		e.say("Copied the whole map as text.")
	}
	e.jobs.RunUnless(isSmall(selection), "Copy", func(context.Context) func() {
		c := copyOf(level, selection)
		return func() { e.hold(c) }
	})
}

func (e *editor) copyFile() {
	level := e.tab.Doc.Level()
	e.jobs.RunUnless(isQuick(level), "Copy", func(context.Context) func() {
		plain := *level
		plain.Encoding = model.UTF8 // and else as it is, so that a peer sees the same faults on the same lines
		text := string(export.Encode(&plain))
		return func() {
			e.hold(copied{text: text})
			e.say("Copied the whole file as text.")
		}
	})
}

func (e *editor) cut() {
	e.revise("Cut", isSmall(e.tab.Doc.Selection()), func(_ context.Context, doc *edit.Document) (then func(), err error) {
		c := copyOf(doc.Level(), doc.Selection())
		doc.Delete("")
		return func() { e.hold(c) }, nil
	})
}

// erase clears the selection, or with none the cursor's cell.
func (e *editor) erase() {
	doc := e.tab.Doc
	if cell, live := e.grid.Target(); doc.Selection() != nil {
		e.revise("Delete", isSmall(doc.Selection()), func(_ context.Context, doc *edit.Document) (then func(), err error) {
			doc.Delete("")
			return nil, nil
		})
	} else if live {
		doc.Press(edit.Pen{Tool: edit.Eraser}, cell, edit.Modifiers{})
		doc.Release()
		e.edited()
	}
}

func (e *editor) paste() {
	t, text := e.tab, e.app.Clipboard().Content()
	if e.copied.clip != nil && text == e.copied.text {
		e.startPaste(e.copied.clip)
		return
	}
	into := t.Doc.Level()
	e.jobs.RunUnless(len(text) <= quickCells && isQuick(into), "Paste", func(context.Context) func() {
		level, err := cliptext.Level(text, into)
		if err != nil {
			return func() { e.say(words.Sentence(err.Error())) }
		}
		clip := edit.Copy(level, edit.SelectAll(level))
		return func() {
			if e.tab == t {
				e.startPaste(clip)
			}
		}
	})
}

const pasteAdvice = "Click to put it down. X, Y and Z turn it; Esc cancels."

func (e *editor) startPaste(clip *edit.Clip) {
	if e.building {
		e.toggleBuilding()
	}
	e.tab.Doc.StartPaste(clip)
	e.pen.Tool = edit.Select // so that it can be moved afterwards
	e.say(pasteAdvice)
	e.edited()
}

func (e *editor) pasteAsLevel() {
	text := e.app.Clipboard().Content()
	e.jobs.RunUnless(len(text) <= quickCells, "Paste", func(context.Context) func() {
		level, err := cliptext.Level(text, nil)
		return func() {
			if err != nil {
				e.say(words.Sentence(err.Error()))
				return
			}
			e.addUntitled(export.Dress(level, export.KindOf(level), e.prefs.Scene), true)
			e.pages.Switch(e.problems.Object)
		}
	})
}
