package playtest

import (
	"image"
	"math"
	"sync"

	"cubber/assets"
	"cubber/internal/fightart"
	"cubber/model"
	"cubber/model/play"
	"cubber/preview"
)

// weaponFrame is one picture of an attack.
type weaponFrame struct {
	until        float64 // It shows until the attack has come this far.
	hand, effect *image.NRGBA
	handAt       image.Point // These are shifts in pixels of art.
	effectAt     image.Point
}

// weaponArt has the frames of each attack. The first is the weapon at rest.
type weaponArt struct {
	shot, strike []weaponFrame
	slash        [3]*image.NRGBA // It is a strike from above.
}

var weapons = sync.OnceValue(func() *weaponArt {
	art, at := assets.Weapon, image.Pt
	pistol, recoil, smoke := art(fightart.Pistol), art(fightart.PistolRecoil), art(fightart.Smoke)
	sword, swung := art(fightart.Sword), art(fightart.SwordSwung)
	slash := [...]*image.NRGBA{art(fightart.SlashStart), art(fightart.SlashMiddle), art(fightart.SlashEnd)}
	return &weaponArt{
		shot: []weaponFrame{
			{until: 0, hand: pistol},
			{until: 0.18, hand: pistol, handAt: at(1, 2), effect: art(fightart.Flash), effectAt: at(0, 1)},
			{until: 0.4, hand: recoil, handAt: at(5, 3), effect: smoke},
			{until: 0.6, hand: recoil, handAt: at(2, 1), effect: smoke, effectAt: at(2, -4)},
			{until: 0.8, hand: pistol, handAt: at(2, 3)},
			{until: 1, hand: pistol, handAt: at(1, 1)},
		},
		strike: []weaponFrame{
			{until: 0, hand: sword},
			{until: 0.1, hand: art(fightart.SwordRaised), handAt: at(4, 0)},
			{until: 0.25, hand: swung, handAt: at(-12, 0), effect: slash[2], effectAt: at(-30, -22)},
			{until: 0.5, hand: swung, handAt: at(-36, 5), effect: slash[1], effectAt: at(-28, -22)},
			{until: 0.7, hand: swung, handAt: at(-30, 16)},
			{until: 0.85, hand: sword, handAt: at(-12, 14)},
			{until: 1, hand: sword, handAt: at(-3, 5)},
		},
		slash: slash,
	}
})

// frameOf returns what the hand looks like. The sword takes the pistol's place when the ammunition is gone.
func frameOf(weapon play.Weapon) weaponFrame {
	frames := weapons().shot
	if weapon.Progress > 0 && weapon.Strikes || weapon.Progress == 0 && weapon.Ammunition == 0 {
		frames = weapons().strike
	}
	for _, frame := range frames {
		if weapon.Progress <= frame.until {
			return frame
		}
	}
	return frames[0]
}

// drawWeapon puts the hand at the bottom of a first-person picture, aimed at its middle.
func drawWeapon(dst *image.RGBA, weapon play.Weapon, sway sway) {
	const aimColumn = 4 // This column of the art lies below the crosshair.
	frame, pixel := frameOf(weapon), artPixel(dst)
	side := frame.hand.Rect.Dx() * pixel
	right, down := sway.shift()
	corner := image.Pt(dst.Rect.Dx()/2-aimColumn*pixel, dst.Rect.Dy()-side).Add(rounded(right*float64(pixel), down*float64(pixel)))
	if frame.effect != nil {
		drawArt(dst, square(corner.Add(frame.effectAt.Mul(pixel)), side), frame.effect, model.North)
	}
	drawArt(dst, square(corner.Add(frame.handAt.Mul(pixel)), side), frame.hand, model.North)
}

// drawSlash shows a strike from above, over the cell ahead of the player.
func drawSlash(dst *image.RGBA, viewport preview.Viewport, player model.Pose, weapon play.Weapon) {
	const lasts, ahead, cells = 0.6, 0.7, 1.3
	if weapon.Progress == 0 || weapon.Progress >= lasts {
		return
	}
	frames := &weapons().slash
	dx, dy := player.Forward()
	middle := pixelAt(viewport, player.X+dx*ahead, player.Y+dy*ahead)
	drawArt(dst, around(middle, int(math.Ceil(viewport.Cell*cells/2))), frames[int(weapon.Progress/lasts*float64(len(frames)))], player.Facing())
}
