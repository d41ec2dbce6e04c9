package problems

import (
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/model"
)

// badge is how the level stands with one group of rules.
type badge struct {
	model.Badge
	status ui.Status
}

// badges all wait while the level is being checked.
func (f *Feature) badges() (badges []badge) {
	verdict, current := f.host.Doc().Verdict()
	if !current {
		verdict = model.Verdict{}
	}
	for _, b := range f.host.Doc().Level().Badges(verdict) {
		status := ui.Passes
		switch {
		case len(b.Problems) > 0:
			status = ui.StatusOf(b.Problems[0])
		case !current || len(b.Unchecked) > 0:
			status = ui.Waits
		}
		badges = append(badges, badge{b, status})
	}
	return badges
}

func (f *Feature) renderBadges() {
	badges := f.badges()
	for i := len(f.Badges.Objects); i < len(badges); i++ {
		f.Badges.Add(f.host.Hints.Button(ui.ButtonProps{Icon: ui.Waits.Icon(), Side: 16}, func() { f.badgeTapped(i) }))
	}
	f.Badges.Objects = f.Badges.Objects[:len(badges)]
	for i, b := range badges {
		f.Badges.Objects[i].(*ui.Button).Change(func(p *ui.ButtonProps) {
			p.Label, p.Hint, p.Icon, p.IconColour, p.Weight = b.Name, b.explanation(), b.status.Icon(), b.status.Colour(), ui.Flat
			if b.status == ui.Fails {
				p.Weight = ui.Plain
			}
		})
	}
}

// badgeTapped goes to a badge's problem, and with each further click to its next one.
func (f *Feature) badgeTapped(i int) {
	switch badges := f.badges(); {
	case i >= len(badges): // The keyboard may still be on a badge that has gone.
	case len(badges[i].Problems) == 0:
		f.host.Say(badges[i].explanation())
	default:
		f.selectNextOf(badges[i].Problems)
	}
}

func (b badge) explanation() string {
	switch {
	case len(b.Problems) > 0:
		return words.Sentence(b.Problems[0].Message) + " " + words.Sentence(b.Problems[0].Advice)
	case b.status == ui.Waits:
		return "Not checked yet: " + b.Rule
	}
	return b.Rule
}
