package ui

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
)

func TestAScrollFollowsContentThatGetsShorter(t *testing.T) {
	test.NewTempApp(t)
	content := canvas.NewRectangle(nil)
	content.SetMinSize(fyne.NewSize(50, 1000))
	scroll := NewVScroll(content)
	scroll.Resize(fyne.NewSize(50, 100))
	scroll.ScrollToBottom()
	for _, step := range []struct{ height, wantTop float32 }{{2000, -900}, {300, -200}, {40, 0}} {
		content.SetMinSize(fyne.NewSize(50, step.height))
		test.WidgetRenderer(scroll).Layout(scroll.Size()) // The window does only this when a size changes.
		if top := scroll.Content.Position().Y; top != step.wantTop {
			t.Errorf("content that is %v high starts at %v, not at %v", step.height, top, step.wantTop)
		}
	}
}
