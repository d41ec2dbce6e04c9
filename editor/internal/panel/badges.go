package panel

import (
	"fyne.io/fyne/v2"

	"cubber/assets"
	"cubber/editor/internal/document"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
)

// Badges shows how a level stands with each rule.
type Badges struct {
	Object *fyne.Container
	OnTap  func(document.Badge)

	hints  *ui.Hints
	badges []document.Badge
	looks  stateLooks
}

// stateLooks tell the states apart by shape as well as colour.
type stateLooks [document.Fails + 1]struct {
	icon   fyne.Resource
	colour fyne.ThemeColorName
}

func newStateLooks() stateLooks {
	return stateLooks{
		document.Passes: {ui.Icon(assets.IconPass), ui.Good},
		document.Waits:  {ui.Icon(assets.IconPending), ui.Muted},
		document.Warns:  {ui.Icon(assets.IconWarning), ui.Warning},
		document.Fails:  {ui.Icon(assets.IconFail), ui.Bad},
	}
}

// NewBadges returns an empty row.
func NewBadges(hints *ui.Hints) *Badges {
	return &Badges{Object: ui.Row(1), hints: hints, looks: newStateLooks()}
}

// Display shows the badges.
func (b *Badges) Display(badges []document.Badge) {
	b.badges = badges
	for i := len(b.Object.Objects); i < len(badges); i++ {
		b.Object.Add(b.hints.Button(ui.ButtonProps{Icon: b.looks[document.Waits].icon, Side: 16}, func() { b.OnTap(b.badges[i]) }))
	}
	b.Object.Objects = b.Object.Objects[:len(badges)]
	for i, badge := range badges {
		b.Object.Objects[i].(*ui.Button).Change(func(f *ui.ButtonProps) {
			f.Label, f.Hint, f.Icon, f.IconColour = badge.Name, Explain(badge), b.looks[badge.State].icon, b.looks[badge.State].colour
			if f.Weight = ui.Flat; badge.State == document.Fails {
				f.Weight = ui.Plain
			}
		})
	}
}

// Explain says in a sentence or two what a badge's state means.
func Explain(badge document.Badge) string {
	switch {
	case len(badge.Problems) > 0:
		return words.Sentence(badge.Problems[0].Message) + " " + words.Sentence(badge.Problems[0].Advice)
	case badge.State == document.Waits:
		return "Not judged yet: " + badge.Rule
	}
	return badge.Rule
}
