package guide

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"cubber/editor/internal/manual"
	"cubber/editor/internal/ui"
)

const (
	narrowestText, widestText = 280, 780
	margin                    = 28
)

// pageView shows one page, and scrolls it by the wheel and the keys.
type pageView struct {
	widget.BaseWidget
	page   manual.Page
	anchor string // The heading that stays at the top until the user scrolls.
	layout pageLayout
	laidAs look

	paper  *fyne.Container
	scroll *container.Scroll
}

// look is all that the layout depends on.
type look struct {
	file  string
	width float32
	theme fyne.Theme
}

func newPageView(goTo func(manual.Place), copy func(code string)) *pageView {
	v := &pageView{layout: pageLayout{goTo: goTo, copy: copy}}
	v.paper = container.New(paperLayout{v})
	v.scroll = container.NewVScroll(v.paper)
	v.scroll.OnScrolled = func(fyne.Position) { v.anchor = "" }
	v.ExtendBaseWidget(v)
	return v
}

// paperLayout only tells the height. It leaves room below the end, so that the last heading can come to the top too.
type paperLayout struct{ view *pageView }

func (paperLayout) Layout([]fyne.CanvasObject, fyne.Size) {}

func (p paperLayout) MinSize([]fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(narrowestText+2*margin, p.view.layout.height+p.view.Size().Height*0.75)
}

// CreateRenderer implements fyne.Widget.
func (v *pageView) CreateRenderer() fyne.WidgetRenderer { return ui.NewRenderer(v.scroll, v.layOut) }

// Resize implements fyne.CanvasObject.
func (v *pageView) Resize(size fyne.Size) {
	v.BaseWidget.Resize(size)
	v.layOut()
}

func (v *pageView) show(page manual.Page, anchor string) {
	v.page = page
	v.layOut()
	v.scrollToHeading(anchor)
}

func (v *pageView) layOut() {
	now := look{v.page.File, max(narrowestText, min(v.Size().Width-2*margin, widestText)), theme.Current()}
	if now == v.laidAs {
		return
	}
	v.laidAs = now
	anchor := v.anchor
	v.layout.addPage(v.page, margin, now.width)
	v.paper.Objects = v.layout.objects
	v.scroll.Refresh()
	if anchor != "" {
		v.scrollToHeading(anchor)
	}
}

func (v *pageView) scrollToHeading(anchor string) {
	v.scrollTo(v.layout.anchors[anchor] - 2*blockGap)
	v.anchor = anchor
}

func (v *pageView) scrollTo(y float32) {
	v.anchor = ""
	v.scroll.ScrollToOffset(fyne.NewPos(0, max(0, y)))
}

// TypedKey implements fyne.Focusable.
func (v *pageView) TypedKey(event *fyne.KeyEvent) {
	const line = 3 * bodySize
	screen := v.Size().Height - line
	step, scrolls := map[fyne.KeyName]float32{fyne.KeyUp: -line, fyne.KeyDown: line, fyne.KeyPageUp: -screen, fyne.KeyPageDown: screen,
		fyne.KeySpace: screen, fyne.KeyHome: -v.layout.height, fyne.KeyEnd: v.layout.height}[event.Name]
	if scrolls {
		v.scrollTo(v.scroll.Offset.Y + step)
	} else {
		ui.HandOn(v, event)
	}
}

// TypedRune implements fyne.Focusable.
func (v *pageView) TypedRune(rune) {}

// FocusGained implements fyne.Focusable.
func (v *pageView) FocusGained() {}

// FocusLost implements fyne.Focusable.
func (v *pageView) FocusLost() {}
