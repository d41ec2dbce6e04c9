package learn

import (
	"slices"
	"strings"
	"unicode"

	"cubber/model"
)

// wordsOf splits a name or a sentence into lower-case words: "imgWall_2" gives img and wall.
func wordsOf(text string) (words []string) {
	start, last := -1, ' '
	for i, r := range text + " " {
		if start >= 0 && (!unicode.IsLetter(r) || unicode.IsUpper(r) && unicode.IsLower(last)) {
			words, start = append(words, strings.ToLower(text[start:i])), -1
		}
		if start < 0 && unicode.IsLetter(r) {
			start = i
		}
		last = r
	}
	return words
}

// imageWordsOf also takes a direction off the end of a word, as in goblinleft.
func imageWordsOf(text string) (words []string) {
	for _, word := range wordsOf(text) {
		parts := []string{word}
		for _, direction := range []string{"left", "right", "down", "front", "up", "back"} {
			who, ends := strings.CutSuffix(word, direction)
			isFigure := spriteMeanings[model.Spawn].strength([]string{who})+spriteMeanings[model.Enemy].strength([]string{who}) > 0
			if ends && len(who) > 2 && (isFigure || direction == "left" || direction == "right") {
				parts = []string{who, direction}
			}
		}
		words = append(words, parts...)
	}
	return words
}

// A vocabulary is a list of words. A plural counts as its singular. One that ends in * stands for all that
// start so and, from four letters on, for all that hold it, as addenemy holds enem*.
type vocabulary struct {
	whole map[string]bool
	stems []string
}

func vocabularyOf(list string) vocabulary {
	v := vocabulary{whole: map[string]bool{}}
	for word := range strings.FieldsSeq(list) {
		if stem, isStem := strings.CutSuffix(word, "*"); isStem {
			v.stems = append(v.stems, stem)
		} else {
			v.whole[word] = true
		}
	}
	return v
}

func (v vocabulary) has(word string) bool {
	return v.whole[word] || len(word) > 3 && v.whole[strings.TrimSuffix(word, "s")] ||
		slices.ContainsFunc(v.stems, func(stem string) bool {
			return strings.HasPrefix(word, stem) || len(stem) >= 4 && strings.Contains(word, stem)
		})
}

func (v vocabulary) hasAny(words []string) bool { return slices.ContainsFunc(words, v.has) }

func (v vocabulary) isIn(text string) bool { return v.hasAny(wordsOf(text)) }

// A meaning is the words for one role: those that say it, and those for things that usually have it.
type meaning struct{ sure, likely vocabulary }

// strength says from 0 to 1 how well the words stand for the role.
func (m meaning) strength(words []string) float64 {
	switch {
	case m.sure.hasAny(words):
		return 1
	case m.likely.hasAny(words):
		return 0.6
	}
	return 0
}

func meaningOf(sure, likely string) meaning { return meaning{vocabularyOf(sure), vocabularyOf(likely)} }

// The words that students use, in English and in the languages of the largest campuses.
const (
	wallWords  = "wall* mur muro pared parede wand duvar"
	floorWords = "floor* ground* background* backg bg bkg empty sol suelo chao piso fond fondo fundo boden zemin"
	enemyWords = "enem* ennem* enmy foe monst* mob villain* patrol* nemic* inimig* gegner dusman boss opponent* badguy"
	foeKinds   = "ghost* zombi* skelet* slime bat spider snake demon guard soldier alien goblin orc wolf fox shark police cop npc killer evil bot fantasma attacker hunter dragon"
	trapWords  = "trap spike* lava hazard* toxic poison* piege trampa"
	trapKinds  = "fire flame bomb mine acid danger* saw pit hole"
	itemKinds  = "key gem diamond star gold treasure chest food fruit apple carrot fish chicken egg cheese banana cherry mushroom ring ball pokeball crystal potion heart candy cookie money loot bone flower pizza orb rupee ruby emerald amethyst sapphire jewel pearl penny dollar cash acorn berry strawberry burger donut cake coffee sushi honey"
)

// spriteMeanings tell which tile an image is for. Enemies are there so that theirs is not taken for the player's.
var spriteMeanings = map[model.Role]meaning{
	model.Wall:        meaningOf(wallWords, "tree rock stone brick* block border obstacle* bush fence water barrier box crate"),
	model.Floor:       meaningOf(floorWords, "grass* sand dirt tile path road terrain land free field back blank soil space gr grd gnd water sea ocean"),
	model.Spawn:       meaningOf("player* hero* character perso* joueur jugador jogador spieler protagonist", "char play pl plr ply plyr p idle pacman pac mario link knight avatar cat dog man guy dwarf ninja wizard front start"),
	model.Collectible: meaningOf("collec* colec* colet* collet* coll coin* item* consum* moneda moeda", itemKinds+" col c obj object pickup"),
	model.Exit:        meaningOf("exit* sortie salida saida ausgang uscita", "door* portal* portail gate stair* ladder goal house home hatch trapdoor flag finish end e porte porta puerta escape out ship"),
	model.Enemy:       meaningOf(enemyWords+" "+trapWords, foeKinds),
}

// letterMeanings tell what a bonus letter is.
var letterMeanings = map[model.Role]meaning{
	model.Door:       meaningOf("door* porte porta puerta tuer kapi", "gate"),
	model.Secret:     meaningOf("secret* pushwall", "hidden fake illusion*"),
	model.Enemy:      meaningOf(enemyWords, foeKinds),
	model.Trap:       meaningOf(trapWords, trapKinds),
	model.Pickup:     meaningOf("pickup* ammo* medkit medikit health* heal powerup power potion", itemKinds+" love item* coin* collec* weapon gun shield armor pick"),
	model.Decoration: meaningOf("decor* deco barrel pillar column statue lamp torch prop furniture", "sprite table plant tree light bush object vase candle"),
	model.Wall:       meaningOf("", "window glass fence obstacle*"),
	model.Floor:      meaningOf("teleport* portal* pushable", "box crate push"),
}

var (
	// Images of the game's screens, and of states and edge pieces that a tile seldom shows.
	screenWords = vocabularyOf("menu win won victory lose lost gameover over title logo button btn sign screen* font digit number num tens units hundreds hud ui banner dialog* speech count counter score step icon readme demo preview text bar healthbar unused old backup")
	rareWords   = vocabularyOf("corner* edge dead death die dying hurt hit attack* atk kiss jump* fall* shadow mask on with in")
	sideWords   = vocabularyOf("left up top bot bottom upper lower north west east l u d t b tl tr bl br ul ur dl dr lt rt lb rb side line run* walk* mov* inv flip* rev mirror*")
	restWords   = vocabularyOf("idle stand* sit front down face still default base basic simple normal closed close locked ferme fermee cerrad* fechad* center centre mid middle inner full")
	closedWords = vocabularyOf("closed close locked chained ferme fermee cerrad* fechad*")
	// Images that look like collectibles by their names, but are counters, or what is left of one that was taken.
	notItemWords = vocabularyOf("heart life live health hp collected taken eaten")
	emptiedWords = vocabularyOf("open* empty used broken ouvert* vide abiert* abert*")
	openWords    = vocabularyOf("open* o unlock* active ouvert* abiert* abert*")

	// By model.Direction, the way that a figure looks.
	facingWords = [4]vocabulary{
		vocabularyOf("up back north top u haut arriba cima"), vocabularyOf("right east r droite derecha direita"),
		vocabularyOf("down front south bottom d bas abajo baixo"), vocabularyOf("left west l gauche izquierda esquerda"),
	}
	// Where on the border a piece of wall belongs.
	pieceWords  = vocabularyOf("corner* border")
	topWords    = vocabularyOf("top up upper north t u n tc tm tl tr lt rt ul ur lu ru nw ne topleft topright upleft upright haut")
	bottomWords = vocabularyOf("bot bottom down lower south b d s bc bm bl br lb rb dl dr ld rd sw se botleft botright bottomleft bottomright downleft downright bas")
	leftWords   = vocabularyOf("left west l w ml tl lt ul lu nw bl lb dl ld sw topleft upleft botleft bottomleft downleft gauche")
	rightWords  = vocabularyOf("right east r e mr tr rt ur ru ne br rb dr rd se topright upright botright bottomright downright droite")
	insideWords = vocabularyOf("mid middle center centre inner inside")

	// An image that others are drawn onto.
	canvasWords = vocabularyOf("background* backg bg bkg")
	// The ways that a figure walks. The sides of a wall are more often top and bottom.
	walkingWords = [4]vocabulary{vocabularyOf("up back"), vocabularyOf("right"), vocabularyOf("down front"), vocabularyOf("left")}
	waitingWords = vocabularyOf("idle stand* still immobile")

	// Code about the colour that is not drawn.
	clearWords   = vocabularyOf("trans transp* chroma* invisible colorkey colourkey")
	pixelWords   = vocabularyOf("color* colour* pixel* texel px")
	minimapWords = vocabularyOf("minimap* mini")

	bonusWords     = vocabularyOf("bonus*")
	mandatoryWords = vocabularyOf("manda* mand obligat* obrigat*")

	// Code that marks the cells which it has seen uses letters that no map may have.
	floodWords = vocabularyOf("flood* fill* dfs bfs visit* path* reach* backtrack* explor* mark* solv* route ff")
	// Code in which a character is no letter of a map.
	textWords = vocabularyOf("keycode keysym keydata ext extension suffix filename argv av printf format hex atoi itoa isalpha isdigit isalnum toupper tolower")
	// Code that reads the header lines F and C.
	colourWords = vocabularyOf("floor ceil* color* colour* rgb identifier id line texture*")

	lossWords      = vocabularyOf("lose lost loose loss die died dead death kill* gameover over defeat*")
	animationWords = vocabularyOf("anim* frame*")
	enemyKinds     = vocabularyOf(foeKinds)
	doorWords      = letterMeanings[model.Door].sure
	patrolWords    = vocabularyOf("mov* patrol* walk* wander* step")
	chaseWords     = vocabularyOf("chas* follow* hunt* pursu* astar bfs pathfind* track* seek*")
	scrollWords    = vocabularyOf("camera* cam scroll* viewport*")
	checkWords     = vocabularyOf("check* valid* verif* invalid pars* between surround*")
	characterWords = vocabularyOf("char character letter symbol")
	walkWords      = vocabularyOf("walk* passable nonsolid torch light ceiling chandelier")
)

func vocabularyFrom(words []string) vocabulary { return vocabularyOf(strings.Join(words, " ")) }
