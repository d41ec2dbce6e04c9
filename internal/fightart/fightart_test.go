package fightart

import (
	"image"
	"slices"
	"testing"

	"cubber/assets"
)

// A misspelt name would give a blank picture, and no error.
func TestEveryNameHasAPicture(t *testing.T) {
	want := func(name string, picture image.Image) {
		if !slices.ContainsFunc(picture.(*image.NRGBA).Pix, func(b byte) bool { return b != 0 }) {
			t.Errorf("%s is blank", name)
		}
	}
	cracks, dust := Cracks(), Dust()
	for _, name := range slices.Concat(cracks[:], dust[:], []assets.SpriteName{Warning, Claws, BreakableMark}) {
		want(string(name), assets.Sprite(name))
	}
	for _, name := range []assets.AnimationName{Potion, Bullets} {
		want(string(name), assets.Animation(name)[0])
	}
	for _, name := range []assets.WeaponName{Pistol, PistolRecoil, Flash, Smoke, Sword, SwordRaised, SwordSwung, SlashStart, SlashMiddle, SlashEnd} {
		want(string(name), assets.Weapon(name))
	}
}
