package assets

import (
	"fmt"
	"image"
)

// AnimationName names a tile whose sprite is animated.
type AnimationName string

// The animations.
const (
	Gem      AnimationName = "gem"      // a pickup
	Slime    AnimationName = "slime"    // an enemy that stands
	Skeleton AnimationName = "skeleton" // one that patrols
	Wraith   AnimationName = "wraith"   // one that chases
	Brazier  AnimationName = "brazier"  // a decoration
)

const animationFrames = 4

// Animation returns the frames of a loop, each as Sprite does.
func Animation(name AnimationName) []*image.NRGBA {
	frames := make([]*image.NRGBA, animationFrames)
	for i := range frames {
		frames[i] = Sprite(SpriteName(fmt.Sprintf("%s-%d", name, i)))
	}
	return frames
}
