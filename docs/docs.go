// Package docs holds the user's guide, so that the editor can show it without a network or a browser.
package docs

import "embed"

// Guide has the pages in the folder guide, and their pictures in the folder images.
//
//go:embed guide/*.md images/*.png
var Guide embed.FS
