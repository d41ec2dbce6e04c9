package panel

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"cubber/assets"
	"cubber/editor/internal/document"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/model"
	"cubber/model/mend"
)

const cardWidth = 290

// Problems lists what is wrong with a level, with the remedies.
type Problems struct {
	Object *fyne.Container

	OnGo func(model.Problem)
	// A nil problem stands for all of them.
	OnFix     func(*model.Problem)
	OnPreview func(problem *model.Problem, shown bool)

	summary *ui.Text
	fixAll  *ui.Button
	list    *fyne.Container
	scroll  *container.Scroll
	cards   []*card
	looks   stateLooks
	shown   []model.Problem
}

type card struct {
	object          *fyne.Container
	frame           *ui.Fill
	place, fix      *ui.Button
	message, advice *ui.Text
}

// NewProblems returns an empty list.
func NewProblems(hints *ui.Hints) *Problems {
	p := &Problems{summary: ui.NewText("").Cut(), list: ui.Column(6), looks: newStateLooks()}
	p.fixAll = hints.Button(ui.ButtonProps{Label: "Fix all", Icon: ui.Icon(assets.IconFix), Side: 16, Weight: ui.Plain,
		Hint: "Makes the level valid with few changes, as one undo step."}, func() { p.OnFix(nil) })
	p.fixAll.OnHover = func(inside bool) { p.OnPreview(nil, inside) }
	p.scroll = container.NewVScroll(ui.Pad(10, 2, p.list))
	p.Object = ui.Ends(ui.Pad(10, 7, ui.AtLeast(0, 28, ui.Sides(nil, p.summary, p.fixAll))), p.scroll, nil)
	return p
}

func (p *Problems) newCard(i int) *card {
	c := &card{frame: ui.NewCard(ui.Well, ui.Rule), message: ui.NewText("").Wrapped(cardWidth), advice: ui.NewNote("", cardWidth)}
	// The keyboard may still be on a card whose problem has gone.
	goThere := func() {
		if i < len(p.shown) {
			p.OnGo(p.shown[i])
		}
	}
	c.place = ui.NewButton(ui.ButtonProps{Icon: p.looks[document.Fails].icon, Side: 16}, goThere)
	c.fix = ui.NewButton(ui.ButtonProps{Weight: ui.Plain}, func() {
		if i < len(p.shown) && c.fix.Visible() {
			p.OnFix(new(p.shown[i]))
		}
	})
	c.fix.OnHover = func(inside bool) {
		if i < len(p.shown) && c.fix.Visible() {
			p.OnPreview(new(p.shown[i]), inside)
		}
	}
	c.object = container.NewStack(c.frame, newTapArea(goThere), ui.Pad(5, 5, ui.Column(2,
		ui.Row(0, c.place, layout.NewSpacer(), c.fix), ui.Pad(8, 2, ui.Column(2, c.message, c.advice)))))
	return c
}

// Display shows a verdict. A stale one stays in sight, but says so and offers nothing.
func (p *Problems) Display(verdict model.Verdict, current bool) {
	// A friend's map lacks all four textures, which must not push its own faults out of sight.
	p.shown = slices.SortedStableFunc(slices.Values(verdict.Problems), func(a, b model.Problem) int { return urgency(b) - urgency(a) })
	p.summary.Set(summarise(verdict, current))
	p.fixAll.SetEnabled(current)
	ui.SetVisible(p.fixAll, slices.ContainsFunc(p.shown, func(problem model.Problem) bool {
		if lacksTexture(problem) {
			return false // it would put the built-in ones in the place of the user's own
		}
		return problem.Code.Severity() == model.Error || problem.Spelling || problem.Code == model.OpenCorner
	}))
	for len(p.cards) < len(p.shown) {
		p.cards = append(p.cards, p.newCard(len(p.cards)))
	}
	for i, problem := range p.shown {
		c, look := p.cards[i], p.looks[document.Warns]
		if problem.Code.Severity() == model.Error {
			look = p.looks[document.Fails]
		}
		if !current {
			look = p.looks[document.Waits]
		}
		c.place.Change(func(f *ui.ButtonProps) { f.Label, f.Icon, f.IconColour = placeOf(problem), look.icon, look.colour })
		c.message.Set(words.Sentence(problem.Message))
		c.advice.Set(words.Sentence(problem.Advice))
		remedy, has := mend.For(problem)
		c.fix.Change(func(f *ui.ButtonProps) { f.Label, f.Disabled = remedy.Label, !current })
		ui.SetVisible(c.fix, has)
	}
	if len(p.list.Objects) != len(p.shown) {
		p.list.Objects = nil
		for _, c := range p.cards[:len(p.shown)] {
			p.list.Objects = append(p.list.Objects, c.object)
		}
		p.scroll.Refresh()
	}
}

// Highlight frames one problem's card. nil frames none.
func (p *Problems) Highlight(problem *model.Problem) {
	for i, shown := range p.shown {
		if problem != nil && SameProblem(shown, *problem) {
			p.cards[i].frame.SetEdge(ui.Accent)
		} else {
			p.cards[i].frame.SetEdge(ui.Rule)
		}
	}
}

// ScrollTo brings a problem's card into sight.
func (p *Problems) ScrollTo(problem model.Problem) {
	if i := slices.IndexFunc(p.shown, func(shown model.Problem) bool { return SameProblem(shown, problem) }); i >= 0 {
		p.scroll.Refresh() // lays out cards that are new
		card, view := p.cards[i].object, p.scroll.Size().Height
		top := card.Position().Y
		p.scroll.ScrollToOffset(fyne.NewPos(0, min(top, max(p.scroll.Offset.Y, top+card.Size().Height+6-view))))
	}
}

// SameProblem reports whether two problems are the same fault in the same place.
func SameProblem(a, b model.Problem) bool {
	return a.Code == b.Code && a.Line == b.Line && a.Column == b.Column && a.Element == b.Element
}

func lacksTexture(p model.Problem) bool {
	return p.Code == model.TextureMissing || p.Code == model.TextureUnreadable
}

func urgency(p model.Problem) int {
	switch {
	case p.Code.Severity() != model.Error:
		return 0
	case lacksTexture(p):
		return 1
	}
	return 2
}

func placeOf(p model.Problem) string {
	switch {
	case len(p.Cells) > 0 && p.Line > 0:
		return fmt.Sprintf("Cell %v, line %d", p.Cells[0], p.Line)
	case len(p.Cells) > 0:
		return fmt.Sprintf("Cell %v", p.Cells[0])
	case p.Line > 0:
		return fmt.Sprintf("Line %d", p.Line)
	case p.Element != "":
		return "Header"
	}
	return "Whole level"
}

func summarise(verdict model.Verdict, current bool) string {
	counted := func(severity model.Severity) string { return words.Counted(verdict.Count(severity), string(severity)) }
	switch {
	case !current:
		return "Checking…"
	case len(verdict.Problems) == 0:
		return "No problems: ready for your game."
	case verdict.Valid():
		return "Valid, with " + counted(model.Warning)
	case !slices.ContainsFunc(verdict.Problems, func(p model.Problem) bool { return urgency(p) == 2 }):
		return "The map is sound, but its textures are not."
	case verdict.Count(model.Warning) == 0:
		return counted(model.Error)
	}
	return counted(model.Error) + ", " + counted(model.Warning)
}
