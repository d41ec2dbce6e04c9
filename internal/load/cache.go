package load

import (
	"cmp"
	"errors"
	"slices"
	"sync"
	"syscall"
	"weak"

	"cubber/export/texture"
	"cubber/preview"
)

const (
	// keptBytes is how many bytes of pixels the cache keeps by itself: 24 textures of 1024×1024.
	keptBytes = 96 << 20
	// leastBytes is what an entry counts for at least, so that their number is bounded too.
	leastBytes = 32 << 10
)

// Cache decodes each texture file once, and again only after the file has changed.
// It keeps the textures that were used last, and still finds the older ones that
// are in use somewhere. Any goroutine may use it.
type Cache struct {
	decode   func(file string) (*texture.Texture, error)
	limit    int
	prepared *preview.Cache
	sources  gameSources

	mutex    sync.Mutex
	entries  []*entry                    // The one that was used last comes first.
	builtins map[string]*texture.Texture // by file name
}

// entry is one file as it was at one time.
type entry struct {
	file  string
	stamp Stamp
	bytes int
	// result decodes the file, or waits for the goroutine that does. It keeps the
	// texture in memory, so it is nil in the entries beyond the limit.
	result   func() (*texture.Texture, error)
	decoding bool
	decoded  weak.Pointer[texture.Texture]
}

// NewCache returns an empty cache.
func NewCache() *Cache {
	return &Cache{decode: texture.Load, limit: keptBytes, prepared: new(preview.Cache), builtins: map[string]*texture.Texture{}}
}

// Texture is texture.Load through the cache. The texture is shared, so do not change it.
func (c *Cache) Texture(file string) (*texture.Texture, error) { return c.texture(file, StampOf(file)) }

func (c *Cache) texture(file string, stamp Stamp) (*texture.Texture, error) {
	if stamp == (Stamp{}) {
		return c.decode(file) // This only finds out why the file is not there.
	}
	return c.use(file, stamp)()
}

// use moves a file's entry to the front and returns its result.
func (c *Cache) use(file string, stamp Stamp) func() (*texture.Texture, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	e := &entry{file: file, stamp: stamp, bytes: leastBytes}
	if i := slices.IndexFunc(c.entries, func(old *entry) bool { return old.file == file }); i >= 0 {
		if c.entries[i].stamp == stamp {
			e = c.entries[i]
		}
		c.entries = slices.Delete(c.entries, i, i+1)
	}
	if content := e.decoded.Value(); content != nil {
		e.result = func() (*texture.Texture, error) { return content, nil }
	} else if e.result == nil {
		e.decoding = true
		e.result = sync.OnceValues(func() (*texture.Texture, error) { return c.fill(e) })
	}
	c.entries = slices.Insert(c.entries, 0, e)
	result := e.result
	c.trim()
	return result
}

// fill decodes outside the lock, so that other files need not wait.
func (c *Cache) fill(e *entry) (*texture.Texture, error) {
	content, err := c.decode(e.file)
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if content != nil {
		e.decoded, e.bytes = weak.Make(content), max(leastBytes, len(content.Image.Pix))
	} else if _, ofSystem := errors.AsType[syscall.Errno](err); ofSystem {
		e.result = nil // An error such as "too many open files" may be gone next time.
	}
	e.decoding = false
	c.trim()
	return content, err
}

// trim lets go of the textures beyond the limit, and forgets those that nobody else holds.
func (c *Cache) trim() {
	total := 0
	c.entries = slices.DeleteFunc(c.entries, func(e *entry) bool {
		total += e.bytes
		if total <= c.limit || e.decoding {
			return false
		}
		e.result = nil
		return e.decoded.Value() == nil
	})
}

// builtin returns the first copy of a built-in texture that the cache has seen, so that all levels share that one.
func (c *Cache) builtin(name string, content *texture.Texture) *texture.Texture {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.builtins[name] = cmp.Or(c.builtins[name], content)
	return c.builtins[name]
}
