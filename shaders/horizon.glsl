// What horizon.frag needs: how each surface looks from afar, which is its average colour in its usual light.
#include "rays.glsl"

uniform float depth;
uniform vec3 top_mean;

flat out vec3 face_shown;
flat out vec3 top_shown;
flat out vec3 sunlit_shown;
flat out vec3 shaded_shown;
flat out vec3 land_shown;
