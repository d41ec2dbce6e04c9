package problems

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"cubber/assets"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/model"
	"cubber/model/mend"
)

// panel lists the problems as cards, with their fixes.
type panel struct {
	object  fyne.CanvasObject
	owner   *Feature
	summary *ui.Text
	fixAll  *ui.Button
	list    *fyne.Container
	scroll  *container.Scroll
	cards   []*card
	shown   []model.Problem
}

type card struct {
	object            *fyne.Container
	frame             *ui.Fill
	place, fix, other *ui.Button
	message, advice   *ui.Text
}

func newPanel(f *Feature) *panel {
	p := &panel{owner: f, summary: ui.NewText("").Cut(), list: ui.Column(6)}
	p.fixAll = f.host.Hints.Button(ui.ButtonProps{Label: "Fix all", Icon: ui.Icon(assets.IconFix), Side: 16, Weight: ui.Plain,
		Hint: "Makes the level valid with few changes. Undo takes them all back."}, func() { f.fix(nil) })
	p.fixAll.OnHover = func(inside bool) { f.previewFix(nil, inside) }
	p.scroll = container.NewVScroll(ui.Pad(10, 2, p.list))
	p.object = ui.Ends(ui.Pad(10, 7, ui.AtLeast(0, 28, ui.Sides(nil, p.summary, p.fixAll))), p.scroll, nil)
	return p
}

func (p *panel) newCard(i int) *card {
	c := &card{frame: ui.NewCard(ui.Well, ui.Rule), message: ui.NewText("").Wrapped(feature.PanelWidth), advice: ui.NewNote("", feature.PanelWidth)}
	// The keyboard may still be on a card whose problem has gone.
	goThere := func() {
		if i < len(p.shown) {
			p.owner.goTo(p.shown[i])
		}
	}
	c.place = ui.NewButton(ui.ButtonProps{Icon: ui.Fails.Icon(), Side: 16}, goThere)
	c.fix = ui.NewButton(ui.ButtonProps{Weight: ui.Plain}, func() {
		if i < len(p.shown) && c.fix.Visible() {
			p.owner.fix(new(p.shown[i]))
		}
	})
	c.fix.OnHover = func(inside bool) {
		if i < len(p.shown) && c.fix.Visible() {
			p.owner.previewFix(new(p.shown[i]), inside)
		}
	}
	c.other = ui.NewButton(ui.ButtonProps{}, func() {
		switch {
		case i >= len(p.shown) || !c.other.Visible():
		case p.shown[i].Severity() == model.Warning:
			p.owner.needs.IgnoreWarning(p.shown[i].Code)
		default:
			p.owner.needs.AllowBonus(p.shown[i])
		}
		p.owner.host.Changed()
	})
	explain := p.owner.host.Hints.Button(ui.ButtonProps{Icon: theme.HelpIcon(), IconColour: ui.Muted, Side: 16, Hint: "Explain this problem"}, func() {
		if i < len(p.shown) {
			p.owner.needs.Explain(p.shown[i].Code)
			p.owner.host.Changed()
		}
	})
	c.object = container.NewStack(c.frame, ui.NewTapArea(goThere), ui.Pad(5, 5, ui.Column(2,
		ui.Row(0, c.place, layout.NewSpacer(), explain), ui.Pad(8, 0, ui.Column(2, c.message, c.advice)), ui.Pad(3, 2, ui.Row(4, layout.NewSpacer(), c.other, c.fix)))))
	return c
}

// render shows a verdict. One that is out of date stays in sight, but says so and offers no fix.
func (p *panel) render(verdict model.Verdict, current bool, selected *model.Problem) {
	// A friend's level lacks all four textures, which must not push its other errors out of sight.
	p.shown = slices.SortedStableFunc(slices.Values(verdict.Problems), func(a, b model.Problem) int { return int(urgencyOf(b) - urgencyOf(a)) })
	p.summary.Set(summarise(verdict, current))
	p.fixAll.SetEnabled(current)
	ui.SetVisible(p.fixAll, slices.ContainsFunc(p.shown, mend.AllCovers))
	legend := p.owner.host.Doc().Level().Legend() // It has the bonus letters even where the mandatory rules apply.
	for i, problem := range p.shown {
		if i == len(p.cards) {
			p.cards = append(p.cards, p.newCard(i))
		}
		_, isBonusLetter := legend.Custom(problem.UndeclaredLetter)
		p.cards[i].render(problem, current, isSame(problem, selected), isBonusLetter)
	}
	if len(p.list.Objects) != len(p.shown) {
		p.list.Objects = nil
		for _, c := range p.cards[:len(p.shown)] {
			p.list.Objects = append(p.list.Objects, c.object)
		}
		p.scroll.Refresh()
	}
}

func (c *card) render(problem model.Problem, current, selected, isBonusLetter bool) {
	allow := "It is in my game…"
	if isBonusLetter {
		allow, problem.Advice = "Switch to Bonus", "only your bonus program knows this letter, but this level is for the mandatory one"
	}
	status, edge := ui.StatusOf(problem), ui.Rule
	if !current {
		status = ui.Waits
	}
	if selected {
		edge = ui.Accent
	}
	c.frame.SetEdge(edge)
	c.place.Change(func(p *ui.ButtonProps) {
		p.Label, p.Icon, p.IconColour = placeOf(problem), status.Icon(), status.Colour()
	})
	c.message.Set(words.Sentence(problem.Message))
	c.advice.Set(words.Sentence(problem.Advice))
	remedy, hasFix := mend.For(problem)
	if problem.Code == model.BlackBox {
		remedy.Label, hasFix = layOverFloorLabel, true
	}
	c.fix.Change(func(p *ui.ButtonProps) { p.Label, p.Disabled = remedy.Label, !current })
	ui.SetVisible(c.fix, hasFix)
	c.other.Change(func(p *ui.ButtonProps) {
		p.Label, p.Weight = "Ignore", ui.Flat
		if mayBeBonus(problem) {
			p.Label, p.Weight = allow, ui.Primary
		}
	})
	ui.SetVisible(c.other, mayBeBonus(problem) || problem.Severity() == model.Warning)
}

func (p *panel) scrollTo(problem model.Problem) {
	if i := slices.IndexFunc(p.shown, func(shown model.Problem) bool { return isSame(shown, &problem) }); i >= 0 {
		p.scroll.Refresh() // This lays out the cards that are new.
		card, height := p.cards[i].object, p.scroll.Size().Height
		top := card.Position().Y
		p.scroll.ScrollToOffset(fyne.NewPos(0, min(top, max(p.scroll.Offset.Y, top+card.Size().Height+6-height))))
	}
}

type urgency int

const (
	warning urgency = iota
	textureError
	otherError
)

func urgencyOf(p model.Problem) urgency {
	switch {
	case p.Severity() != model.Error:
		return warning
	case p.Code == model.TextureMissing || p.Code == model.TextureUnreadable:
		return textureError
	}
	return otherError
}

func placeOf(p model.Problem) string {
	switch {
	case len(p.Cells) > 0 && p.Line > 0:
		return fmt.Sprintf("Cell %v (file line %d)", p.Cells[0], p.Line)
	case len(p.Cells) > 0:
		return fmt.Sprintf("Cell %v", p.Cells[0])
	case p.Line > 0:
		return fmt.Sprintf("Line %d", p.Line)
	case p.Element != "":
		return "Header"
	case p.Code == model.BlackBox:
		return "Your game's sprites"
	}
	return "Whole level"
}

func summarise(verdict model.Verdict, current bool) string {
	errors, warnings := words.Counted(verdict.Count(model.Error), "error"), words.Counted(verdict.Count(model.Warning), "warning")
	switch {
	case !current:
		return "Checking…"
	case len(verdict.Problems) == 0:
		return "No problems. The level is valid."
	case verdict.Valid():
		return fmt.Sprintf("It is valid, with %s.", warnings)
	case !slices.ContainsFunc(verdict.Problems, func(p model.Problem) bool { return urgencyOf(p) == otherError }):
		return "The map is fine, but its textures are not."
	case verdict.Count(model.Warning) == 0:
		return errors
	}
	return fmt.Sprintf("%s, %s", errors, warnings)
}

// mayBeBonus reports whether a problem is about a letter or header line that the user's game may have.
func mayBeBonus(p model.Problem) bool { return p.UndeclaredLetter != 0 || p.UndeclaredLine != "" }
