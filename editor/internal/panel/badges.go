package panel

import (
	"fyne.io/fyne/v2"

	"cubber/assets"
	"cubber/editor/internal/kit"
	"cubber/editor/internal/sheet"
)

// Badges shows how a level stands with each rule.
type Badges struct {
	Object *fyne.Container
	OnTap  func(sheet.Badge)

	hints  *kit.Hints
	badges []sheet.Badge
	looks  stateLooks
}

// stateLooks tell the states apart by shape as well as colour.
type stateLooks [sheet.Fails + 1]struct {
	icon   fyne.Resource
	colour fyne.ThemeColorName
}

func newStateLooks() stateLooks {
	return stateLooks{
		sheet.Passes: {kit.Icon(assets.IconPass), kit.Good},
		sheet.Waits:  {kit.Icon(assets.IconPending), kit.Muted},
		sheet.Warns:  {kit.Icon(assets.IconWarning), kit.Doubtful},
		sheet.Fails:  {kit.Icon(assets.IconFail), kit.Bad},
	}
}

// NewBadges returns an empty row.
func NewBadges(hints *kit.Hints) *Badges {
	return &Badges{Object: kit.Row(1), hints: hints, looks: newStateLooks()}
}

// Display shows the badges.
func (b *Badges) Display(badges []sheet.Badge) {
	b.badges = badges
	for i := len(b.Object.Objects); i < len(badges); i++ {
		b.Object.Add(b.hints.Button(kit.Face{Icon: b.looks[sheet.Waits].icon, Side: 16}, func() { b.OnTap(b.badges[i]) }))
	}
	b.Object.Objects = b.Object.Objects[:len(badges)]
	for i, badge := range badges {
		b.Object.Objects[i].(*kit.Button).Change(func(f *kit.Face) {
			f.Label, f.Hint, f.Icon, f.IconColour = badge.Name, Explain(badge), b.looks[badge.State].icon, b.looks[badge.State].colour
			if f.Weight = kit.Flat; badge.State == sheet.Fails {
				f.Weight = kit.Plain
			}
		})
	}
}

// Explain says in a sentence or two what a badge's state means.
func Explain(badge sheet.Badge) string {
	switch {
	case len(badge.Problems) > 0:
		return kit.Sentence(badge.Problems[0].Message) + " " + kit.Sentence(badge.Problems[0].Advice)
	case badge.State == sheet.Waits:
		return "Not judged yet: " + badge.Rule
	}
	return badge.Rule
}
