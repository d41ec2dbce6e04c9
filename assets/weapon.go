package assets

import "image"

// WeaponName names a picture of what the player fights with, such as "pistol" or "sword".
type WeaponName string

const weaponSize = 64

// Weapon returns a 64×64 picture in which every pixel is either opaque or fully transparent.
func Weapon(name WeaponName) *image.NRGBA {
	return drawSized(image.Pt(weaponSize, weaponSize), 1, "weapon/"+string(name))
}
