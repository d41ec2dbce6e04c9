// Package soundname lists the sounds of the play-test, by their keys in cubber.toml.
package soundname

// Name is the key of a sound.
type Name string

// The sounds.
const (
	Step        Name = "step"
	Collectible Name = "collectible"
	Points      Name = "points"
	Life        Name = "life"
	Ammunition  Name = "ammunition"
	DoorOpen    Name = "door_open"
	DoorClose   Name = "door_close"
	Shot        Name = "shot"
	Strike      Name = "strike"
	EmptyWeapon Name = "empty_weapon"
	EnemyWindUp Name = "enemy_wind_up"
	EnemyHit    Name = "enemy_hit"
	EnemyDeath  Name = "enemy_death"
	Crack       Name = "crack"
	Break       Name = "break"
	Hurt        Name = "hurt"
	Win         Name = "win"
	Loss        Name = "loss"
	Music       Name = "music"
)

// All lists them in the order of the file and of the form.
func All() []Name {
	return []Name{Step, Collectible, Points, Life, Ammunition, DoorOpen, DoorClose, Shot, Strike, EmptyWeapon,
		EnemyWindUp, EnemyHit, EnemyDeath, Crack, Break, Hurt, Win, Loss, Music}
}
