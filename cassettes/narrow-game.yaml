interactions:
- request:
    body: '{"model":"SmolLM2-360M-Instruct","messages":[{"role":"system","content":"You
      are a dry, suspicious detective in a comedy. You never believe the suspect.
      Reply with one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"Why
      did we find a half-eaten lettuce stuffed inside your trombone?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"Why did we find a half-eaten
      lettuce hidden under your pillow?"},{"role":"user","content":"I ate a whole
      lasagne in the dark."},{"role":"assistant","content":"Why did we find a half-eaten
      lettuce in your bathtub this morning?"},{"role":"user","content":"I went to
      the bar and then to bed."}],"max_tokens":60,"temperature":0.9,"grammar":"root
      ::= \"Why did we find a half-eaten lettuce \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]{4,100}
      \"?\""}'
    headers: {}
    method: POST
    uri: http://model.invalid/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Why
        did we find a half-eaten lettuce in the bathroom this morning?"}}],"created":1798182109,"model":"SmolLM2-360M-Instruct.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":162,"total_tokens":179,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-Zcxy1yF5cEizYoSUVK9k7tmu9KQMMydy","timings":{"cache_n":0,"prompt_n":162,"prompt_ms":5216.797,"prompt_per_token_ms":32.20245061728395,"prompt_per_second":31.053537256673014,"predicted_n":17,"predicted_ms":2322.429,"predicted_per_token_ms":145.1518125,"predicted_per_second":6.889338705295189}}'
    headers:
      Content-Type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct","messages":[{"role":"system","content":"You
      are a dry, suspicious detective in a comedy. You never believe the suspect.
      Reply with one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"What
      were you hiding inside that trombone?"},{"role":"user","content":"I was chased
      by a goose."},{"role":"assistant","content":"What were you hiding from that
      goose?"},{"role":"user","content":"I ate a whole lasagne in the dark."},{"role":"assistant","content":"What
      were you hiding under all that lasagne?"},{"role":"user","content":"I sold my
      shoes to a magician."}],"max_tokens":60,"temperature":0.9,"grammar":"root ::=
      \"What were you hiding \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]{4,100} \"?\""}'
    headers: {}
    method: POST
    uri: http://model.invalid/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"What
        were you hiding in the shoes?"}}],"created":1798182114,"model":"SmolLM2-360M-Instruct.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":141,"total_tokens":150,"prompt_tokens_details":{"cached_tokens":54}},"id":"chatcmpl-mrjqETKPtJIax49x4SrM4FU1GGnXSfWu","timings":{"cache_n":54,"prompt_n":87,"prompt_ms":2925.285,"prompt_per_token_ms":33.62396551724138,"prompt_per_second":29.74069193258093,"predicted_n":9,"predicted_ms":1024.077,"predicted_per_token_ms":128.009625,"predicted_per_second":7.8119125807922645}}'
    headers:
      Content-Type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct","messages":[{"role":"system","content":"You
      are a dry, suspicious detective in a comedy. You never believe the suspect.
      Reply with one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"Was
      that before or after you sold the trombone to a priest?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"Was that before or after
      you insulted the goose''s mother?"},{"role":"user","content":"I ate a whole
      lasagne in the dark."},{"role":"assistant","content":"Was that before or after
      you threw the lasagne at a waiter?"},{"role":"user","content":"I sold my shoes
      to a magician."}],"max_tokens":60,"temperature":0.9,"grammar":"root ::= \"Was
      that before or after you \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]{4,100} \"?\""}'
    headers: {}
    method: POST
    uri: http://model.invalid/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Was
        that before or after you used a magician''s tricks to make your shoes disappear?"}}],"created":1798182120,"model":"SmolLM2-360M-Instruct.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":19,"prompt_tokens":156,"total_tokens":175,"prompt_tokens_details":{"cached_tokens":54}},"id":"chatcmpl-HOPmjfvjDrd8KtVWEbI0zvvoY48C0Vj9","timings":{"cache_n":54,"prompt_n":102,"prompt_ms":3025.832,"prompt_per_token_ms":29.665019607843135,"prompt_per_second":33.709736693907665,"predicted_n":19,"predicted_ms":2663.315,"predicted_per_token_ms":147.96194444444444,"predicted_per_second":6.758494582878856}}'
    headers:
      Content-Type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct","messages":[{"role":"system","content":"You
      are a dry, suspicious detective in a comedy. You never believe the suspect.
      Reply with one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"Is that
      why you tried to flush a trombone down the toilet?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"Is that why you picked
      a fight with a goose?"},{"role":"user","content":"I ate a whole lasagne in the
      dark."},{"role":"assistant","content":"Is that why you wrote a love letter to
      a lasagne?"},{"role":"user","content":"I woke up in a wedding dress."}],"max_tokens":60,"temperature":0.9,"grammar":"root
      ::= \"Is that why you \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]{4,100} \"?\""}'
    headers: {}
    method: POST
    uri: http://model.invalid/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Is
        that why you bought a wedding dress?"}}],"created":1798182125,"model":"SmolLM2-360M-Instruct.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":151,"total_tokens":161,"prompt_tokens_details":{"cached_tokens":54}},"id":"chatcmpl-C2FjeV0yMpq86Bjxaq7P2jrLXhgnst8d","timings":{"cache_n":54,"prompt_n":97,"prompt_ms":2820.43,"prompt_per_token_ms":29.076597938144328,"prompt_per_second":34.391918962711365,"predicted_n":10,"predicted_ms":1330.732,"predicted_per_token_ms":147.8591111111111,"predicted_per_second":6.763194993432187}}'
    headers:
      Content-Type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct","messages":[{"role":"system","content":"You
      are a dry, suspicious detective in a comedy. You never believe the suspect.
      Reply with one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"Who
      paid you to keep that trombone quiet?"},{"role":"user","content":"I was chased
      by a goose."},{"role":"assistant","content":"Who paid you to lead the goose
      away from the scene?"},{"role":"user","content":"I ate a whole lasagne in the
      dark."},{"role":"assistant","content":"Who paid you to make that lasagne disappear?"},{"role":"user","content":"I
      sold my shoes to a magician."}],"max_tokens":60,"temperature":0.9,"grammar":"root
      ::= \"Who paid you to \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]{4,100} \"?\""}'
    headers: {}
    method: POST
    uri: http://model.invalid/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Who
        paid you to convince a magician that your shoes are magical?"}}],"created":1798182133,"model":"SmolLM2-360M-Instruct.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":146,"total_tokens":161,"prompt_tokens_details":{"cached_tokens":54}},"id":"chatcmpl-DfW3KsBF90JMBUo8dglusqNIKBCHUFnS","timings":{"cache_n":54,"prompt_n":92,"prompt_ms":4410.889,"prompt_per_token_ms":47.94444565217391,"prompt_per_second":20.857473402753957,"predicted_n":15,"predicted_ms":1723.822,"predicted_per_token_ms":123.13014285714284,"predicted_per_second":8.121488181494378}}'
    headers:
      Content-Type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct","messages":[{"role":"system","content":"You
      are a dry, suspicious detective in a comedy. You never believe the suspect.
      Reply with one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"How
      long have you and Douglas been using that trombone to smuggle diamonds?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"How long have you and
      Douglas been blackmailing that goose?"},{"role":"user","content":"I ate a whole
      lasagne in the dark."},{"role":"assistant","content":"How long have you and
      Douglas been lying to everyone about lasagne?"},{"role":"user","content":"I
      owed the captain forty grand."}],"max_tokens":60,"temperature":0.9,"grammar":"root
      ::= \"How long have you and Douglas been \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]{4,100}
      \"?\""}'
    headers: {}
    method: POST
    uri: http://model.invalid/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"How
        long have you and Douglas been trying to screw him out of forty grand?"}}],"created":1798182138,"model":"SmolLM2-360M-Instruct.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":155,"total_tokens":172,"prompt_tokens_details":{"cached_tokens":54}},"id":"chatcmpl-X5pTsZVgEERdmAC13ZfwX72JYeJydhTO","timings":{"cache_n":54,"prompt_n":101,"prompt_ms":2602.077,"prompt_per_token_ms":25.76313861386139,"prompt_per_second":38.81514651564884,"predicted_n":17,"predicted_ms":1450.706,"predicted_per_token_ms":90.669125,"predicted_per_second":11.029112721667934}}'
    headers:
      Content-Type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct","messages":[{"role":"system","content":"You
      are a dry, suspicious detective in a comedy. You never believe the suspect.
      Reply with one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"Then
      why did we find a glitter-covered shell stuffed inside your trombone?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"Then why did we find
      a glitter-covered shell strapped to the goose?"},{"role":"user","content":"I
      ate a whole lasagne in the dark."},{"role":"assistant","content":"Then why did
      we find a glitter-covered shell at the bottom of the lasagne?"},{"role":"user","content":"I
      was alone in the engine room."}],"max_tokens":60,"temperature":0.9,"grammar":"root
      ::= \"Then why did we find a glitter-covered shell \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]{4,100}
      \"?\""}'
    headers: {}
    method: POST
    uri: http://model.invalid/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Then
        why did we find a glitter-covered shell in the engine room?"}}],"created":1798182145,"model":"SmolLM2-360M-Instruct.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":163,"total_tokens":179,"prompt_tokens_details":{"cached_tokens":54}},"id":"chatcmpl-R6Bcc5w7Dds87hqe8V0goWA4UnPzNSjf","timings":{"cache_n":54,"prompt_n":109,"prompt_ms":3037.524,"prompt_per_token_ms":27.867192660550458,"prompt_per_second":35.88449013077757,"predicted_n":16,"predicted_ms":1683.307,"predicted_per_token_ms":112.22046666666667,"predicted_per_second":8.911030489387853}}'
    headers:
      Content-Type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct","messages":[{"role":"system","content":"You
      are a dry, suspicious detective in a comedy. You never believe the suspect.
      Reply with one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"Then
      why did we find a glitter-covered shell stuffed inside your trombone?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"Then why did we find
      a glitter-covered shell strapped to the goose?"},{"role":"user","content":"I
      ate a whole lasagne in the dark."},{"role":"assistant","content":"Then why did
      we find a glitter-covered shell at the bottom of the lasagne?"},{"role":"user","content":"I
      was alone in the engine room."}],"max_tokens":60,"temperature":0.9,"grammar":"root
      ::= \"Then why did we find a glitter-covered shell \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]{4,100}
      \"?\""}'
    headers: {}
    method: POST
    uri: http://model.invalid/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Then
        why did we find a glitter-covered shell in the engine room?"}}],"created":1798182147,"model":"SmolLM2-360M-Instruct.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":163,"total_tokens":179,"prompt_tokens_details":{"cached_tokens":162}},"id":"chatcmpl-tCkCKZ8A0XUOlLfeT9haCTz5bMRGzhPW","timings":{"cache_n":162,"prompt_n":1,"prompt_ms":67.055,"prompt_per_token_ms":67.055,"prompt_per_second":14.913131011855938,"predicted_n":16,"predicted_ms":1927.899,"predicted_per_token_ms":128.5266,"predicted_per_second":7.780490575491767}}'
    headers:
      Content-Type:
      - application/json
    status:
      code: 200
      message: OK
version: 1
