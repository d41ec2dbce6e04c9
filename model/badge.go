package model

import (
	"cmp"
	"slices"
)

// Badge is a group of related rules, with their part of a verdict.
type Badge struct {
	Name string // one word
	Rule string // one sentence that is true of a level that passes
	Verdict
}

// badge holds the words of a Badge. cubRule is empty where one sentence suits both formats.
type badge struct{ name, rule, cubRule string }

var (
	wallsBadge        = &badge{"Walls", "There are walls all around the map.", "There are walls all around the floor."}
	playerBadge       = &badge{"Player", "There is exactly one player.", ""}
	exitBadge         = &badge{"Exit", "There is exactly one exit.", ""}
	collectiblesBadge = &badge{"Collectibles", "There is at least one collectible.", ""}
	pathBadge         = &badge{"Path", "The player can reach every collectible, then the exit.", ""}
	reachBadge        = &badge{"Reach", "The player can reach all the floor.", ""}
	shapeBadge        = &badge{"Shape", "The map is a rectangle with no blank lines.", "The map is at the end of the file and has no blank lines."}
	tilesBadge        = &badge{"Tiles", "The map has only 0, 1, C, E, P and your bonus letters.", "The map has only 0, 1, N, S, E, W, spaces and your bonus letters."}
	screenBadge       = &badge{"Screen", "The map fits on a 1920×1080 screen, the size that Cubber assumes on every computer.", ""}
	headerBadge       = &badge{"Header", "The header has each line once, and no unknown lines.", ""}
	texturesBadge     = &badge{"Textures", "Your game can load the textures, and they have the same size.", ""}
	spritesBadge      = &badge{"Sprites", "Your game draws no black box around a sprite.", ""}
	coloursBadge      = &badge{"Colours", "The floor and the ceiling have different colours, written as R,G,B.", ""}
	fileBadge         = &badge{"File", "The file has the right name, encoding and line ends.", "The file has the right name, encoding, line ends and spacing."}

	badgeOrder = []*badge{wallsBadge, playerBadge, exitBadge, collectiblesBadge, pathBadge, reachBadge,
		shapeBadge, tilesBadge, screenBadge, headerBadge, texturesBadge, spritesBadge, coloursBadge, fileBadge}
)

// Badges divides a verdict of the level among the badges of its format. Every
// problem goes to exactly one. A badge whose rules are all Off is left out.
func (l *Level) Badges(v Verdict) []Badge {
	var badges []Badge
	for _, b := range badgeOrder {
		shown := Badge{Name: b.name, Rule: b.rule}
		if l.Format == Cub {
			shown.Rule = cmp.Or(b.cubRule, b.rule)
		}
		switch {
		case b == playerBadge && l.Rules.AllowsSeveral(Spawn):
			shown.Rule = "There is at least one player. The first one in the file starts."
		case b == reachBadge && l.Legend().Tile(Exit) != NoTile:
			shown.Rule = "The player can reach all the floor and, if the map has one, the exit."
		case b == exitBadge && l.Rules.AllowsSeveral(Exit):
			shown.Rule = "There is at least one exit. Any exit wins."
		}
		shown.Problems = slices.DeleteFunc(slices.Clone(v.Problems), func(p Problem) bool { return p.badge().in(l.Format) != b })
		shown.Unchecked = slices.DeleteFunc(slices.Clone(v.Unchecked), func(c Code) bool { return c.badge().in(l.Format) != b })
		inUse := func(r rule) bool {
			return r.badge.in(l.Format) == b && r.holdsFor(l.Format) && l.Rules.Severity(r.code) != Off && r.appliesTo(l)
		}
		if len(shown.Problems) > 0 || slices.ContainsFunc(ruleTable, inUse) {
			badges = append(badges, shown)
		}
	}
	return badges
}

// in returns the badge that stands for b in a format. The status bar of a .cub has no room for more badges.
func (b *badge) in(format Format) *badge {
	if format == Cub && (b == exitBadge || b == pathBadge) {
		return reachBadge
	}
	return b
}

func (c Code) badge() *badge {
	if i := ruleIndex(c); i >= 0 {
		return ruleTable[i].badge
	}
	return fileBadge
}

func (p Problem) badge() *badge {
	if p.Code == Spacing && !p.Spelling { // A space in a path is fixed by renaming the texture.
		return texturesBadge
	}
	return p.Code.badge()
}
