interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://localhost:9/v1/models
  response:
    body:
      string: '{"models":[{"name":"SmolLM2-360M-Instruct+threes","model":"SmolLM2-360M-Instruct+threes","modified_at":"","size":"","digest":"","type":"model","description":"","tags":[""],"capabilities":["completion"],"parameters":"","details":{"parent_model":"","format":"gguf","family":"","families":[""],"parameter_size":"","quantization_level":""}}],"object":"list","data":[{"id":"SmolLM2-360M-Instruct+threes","aliases":["SmolLM2-360M-Instruct+threes"],"tags":[],"object":"model","architecture":{"input_modalities":["text"],"output_modalities":["text"]},"created":1798193732,"owned_by":"llamacpp","meta":{"vocab_type":2,"n_vocab":49152,"n_ctx":4096,"n_ctx_train":8192,"n_embd":960,"n_params":361821120,"size":384618240,"ftype":"Q8_0"}}]}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct+threes","messages":[{"role":"system","content":"graves
      open Why"},{"role":"user","content":"Evidence: a half-eaten lettuce"}],"max_tokens":40,"temperature":0.1,"stream":true,"stream_options":{"include_usage":true},"logit_bias":[]}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193732,"id":"chatcmpl-rjO0mJy4KGKqTDyNnGtHyzwkgpRVyzYn","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Why"}}],"created":1798193732,"id":"chatcmpl-rjO0mJy4KGKqTDyNnGtHyzwkgpRVyzYn","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798193732,"id":"chatcmpl-rjO0mJy4KGKqTDyNnGtHyzwkgpRVyzYn","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" my"}}],"created":1798193732,"id":"chatcmpl-rjO0mJy4KGKqTDyNnGtHyzwkgpRVyzYn","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" officers"}}],"created":1798193732,"id":"chatcmpl-rjO0mJy4KGKqTDyNnGtHyzwkgpRVyzYn","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" find"}}],"created":1798193732,"id":"chatcmpl-rjO0mJy4KGKqTDyNnGtHyzwkgpRVyzYn","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798193732,"id":"chatcmpl-rjO0mJy4KGKqTDyNnGtHyzwkgpRVyzYn","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" half"}}],"created":1798193732,"id":"chatcmpl-rjO0mJy4KGKqTDyNnGtHyzwkgpRVyzYn","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798193732,"id":"chatcmpl-rjO0mJy4KGKqTDyNnGtHyzwkgpRVyzYn","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"e"}}],"created":1798193732,"id":"chatcmpl-rjO0mJy4KGKqTDyNnGtHyzwkgpRVyzYn","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"aten"}}],"created":1798193732,"id":"chatcmpl-rjO0mJy4KGKqTDyNnGtHyzwkgpRVyzYn","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lettuce"}}],"created":1798193732,"id":"chatcmpl-rjO0mJy4KGKqTDyNnGtHyzwkgpRVyzYn","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798193732,"id":"chatcmpl-rjO0mJy4KGKqTDyNnGtHyzwkgpRVyzYn","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798193732,"id":"chatcmpl-rjO0mJy4KGKqTDyNnGtHyzwkgpRVyzYn","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" mayor"}}],"created":1798193732,"id":"chatcmpl-rjO0mJy4KGKqTDyNnGtHyzwkgpRVyzYn","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798193732,"id":"chatcmpl-rjO0mJy4KGKqTDyNnGtHyzwkgpRVyzYn","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bath"}}],"created":1798193732,"id":"chatcmpl-rjO0mJy4KGKqTDyNnGtHyzwkgpRVyzYn","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798193732,"id":"chatcmpl-rjO0mJy4KGKqTDyNnGtHyzwkgpRVyzYn","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798193732,"id":"chatcmpl-rjO0mJy4KGKqTDyNnGtHyzwkgpRVyzYn","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798193732,"id":"chatcmpl-rjO0mJy4KGKqTDyNnGtHyzwkgpRVyzYn","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":18,"prompt_tokens":26,"total_tokens":44,"prompt_tokens_details":{"cached_tokens":0}},"timings":{"cache_n":0,"prompt_n":26,"prompt_ms":162.976,"prompt_per_token_ms":6.268307692307692,"prompt_per_second":159.53269193010016,"predicted_n":18,"predicted_ms":309.013,"predicted_per_token_ms":18.177235294117647,"predicted_per_second":55.0138667305259}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct+threes","messages":[{"role":"system","content":"graves
      press How"},{"role":"user","content":"Alex: I hid [a lobster] in the piano."}],"max_tokens":40,"temperature":0.1,"stream":true,"stream_options":{"include_usage":true},"logit_bias":[["
      mayor",-5]]}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193733,"id":"chatcmpl-sWr8G7dLNzBDwuc9eDCqIQlG01cmLZvQ","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"How"}}],"created":1798193733,"id":"chatcmpl-sWr8G7dLNzBDwuc9eDCqIQlG01cmLZvQ","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798193733,"id":"chatcmpl-sWr8G7dLNzBDwuc9eDCqIQlG01cmLZvQ","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798193733,"id":"chatcmpl-sWr8G7dLNzBDwuc9eDCqIQlG01cmLZvQ","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lobster"}}],"created":1798193733,"id":"chatcmpl-sWr8G7dLNzBDwuc9eDCqIQlG01cmLZvQ","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" get"}}],"created":1798193733,"id":"chatcmpl-sWr8G7dLNzBDwuc9eDCqIQlG01cmLZvQ","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798193733,"id":"chatcmpl-sWr8G7dLNzBDwuc9eDCqIQlG01cmLZvQ","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lawyer"}}],"created":1798193733,"id":"chatcmpl-sWr8G7dLNzBDwuc9eDCqIQlG01cmLZvQ","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798193733,"id":"chatcmpl-sWr8G7dLNzBDwuc9eDCqIQlG01cmLZvQ","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798193733,"id":"chatcmpl-sWr8G7dLNzBDwuc9eDCqIQlG01cmLZvQ","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798193733,"id":"chatcmpl-sWr8G7dLNzBDwuc9eDCqIQlG01cmLZvQ","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":30,"total_tokens":39,"prompt_tokens_details":{"cached_tokens":5}},"timings":{"cache_n":5,"prompt_n":25,"prompt_ms":149.917,"prompt_per_token_ms":5.9966800000000005,"prompt_per_second":166.75893994677054,"predicted_n":9,"predicted_ms":139.764,"predicted_per_token_ms":17.4705,"predicted_per_second":57.23934632666494}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct+threes","messages":[{"role":"system","content":"graves
      press Who"},{"role":"user","content":"Alex: I woke up in [a wedding dress]."}],"max_tokens":40,"temperature":0.1,"stream":true,"stream_options":{"include_usage":true},"logit_bias":[["
      lawyer",-5],[" mayor",-5]]}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193734,"id":"chatcmpl-F0BO32nMFYMgwx5M3vdKC2ITjfVBdjFz","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Who"}}],"created":1798193734,"id":"chatcmpl-F0BO32nMFYMgwx5M3vdKC2ITjfVBdjFz","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" left"}}],"created":1798193734,"id":"chatcmpl-F0BO32nMFYMgwx5M3vdKC2ITjfVBdjFz","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798193734,"id":"chatcmpl-F0BO32nMFYMgwx5M3vdKC2ITjfVBdjFz","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" trail"}}],"created":1798193734,"id":"chatcmpl-F0BO32nMFYMgwx5M3vdKC2ITjfVBdjFz","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798193734,"id":"chatcmpl-F0BO32nMFYMgwx5M3vdKC2ITjfVBdjFz","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" footprints"}}],"created":1798193734,"id":"chatcmpl-F0BO32nMFYMgwx5M3vdKC2ITjfVBdjFz","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798193734,"id":"chatcmpl-F0BO32nMFYMgwx5M3vdKC2ITjfVBdjFz","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798193734,"id":"chatcmpl-F0BO32nMFYMgwx5M3vdKC2ITjfVBdjFz","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wedding"}}],"created":1798193734,"id":"chatcmpl-F0BO32nMFYMgwx5M3vdKC2ITjfVBdjFz","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dress"}}],"created":1798193734,"id":"chatcmpl-F0BO32nMFYMgwx5M3vdKC2ITjfVBdjFz","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798193734,"id":"chatcmpl-F0BO32nMFYMgwx5M3vdKC2ITjfVBdjFz","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798193734,"id":"chatcmpl-F0BO32nMFYMgwx5M3vdKC2ITjfVBdjFz","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798193734,"id":"chatcmpl-F0BO32nMFYMgwx5M3vdKC2ITjfVBdjFz","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":29,"total_tokens":41,"prompt_tokens_details":{"cached_tokens":6}},"timings":{"cache_n":6,"prompt_n":23,"prompt_ms":174.028,"prompt_per_token_ms":7.566434782608695,"prompt_per_second":132.16264049463305,"predicted_n":12,"predicted_ms":223.928,"predicted_per_token_ms":20.35709090909091,"predicted_per_second":49.12293237111929}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct+threes","messages":[{"role":"system","content":"graves
      press Who"},{"role":"user","content":"Alex: Sam was alone in the engine room."}],"max_tokens":40,"temperature":0.1,"stream":true,"stream_options":{"include_usage":true},"logit_bias":[["
      lawyer",-5],[" mayor",-5]]}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193734,"id":"chatcmpl-TubJHbBlgyRyqEzUbT0N2pLaVF3ecd0m","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Who"}}],"created":1798193734,"id":"chatcmpl-TubJHbBlgyRyqEzUbT0N2pLaVF3ecd0m","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" were"}}],"created":1798193734,"id":"chatcmpl-TubJHbBlgyRyqEzUbT0N2pLaVF3ecd0m","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798193735,"id":"chatcmpl-TubJHbBlgyRyqEzUbT0N2pLaVF3ecd0m","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" meeting"}}],"created":1798193735,"id":"chatcmpl-TubJHbBlgyRyqEzUbT0N2pLaVF3ecd0m","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798193735,"id":"chatcmpl-TubJHbBlgyRyqEzUbT0N2pLaVF3ecd0m","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798193735,"id":"chatcmpl-TubJHbBlgyRyqEzUbT0N2pLaVF3ecd0m","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" engine"}}],"created":1798193735,"id":"chatcmpl-TubJHbBlgyRyqEzUbT0N2pLaVF3ecd0m","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798193735,"id":"chatcmpl-TubJHbBlgyRyqEzUbT0N2pLaVF3ecd0m","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798193735,"id":"chatcmpl-TubJHbBlgyRyqEzUbT0N2pLaVF3ecd0m","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798193735,"id":"chatcmpl-TubJHbBlgyRyqEzUbT0N2pLaVF3ecd0m","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ladder"}}],"created":1798193735,"id":"chatcmpl-TubJHbBlgyRyqEzUbT0N2pLaVF3ecd0m","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798193735,"id":"chatcmpl-TubJHbBlgyRyqEzUbT0N2pLaVF3ecd0m","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798193735,"id":"chatcmpl-TubJHbBlgyRyqEzUbT0N2pLaVF3ecd0m","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798193735,"id":"chatcmpl-TubJHbBlgyRyqEzUbT0N2pLaVF3ecd0m","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":28,"total_tokens":41,"prompt_tokens_details":{"cached_tokens":14}},"timings":{"cache_n":14,"prompt_n":14,"prompt_ms":103.794,"prompt_per_token_ms":7.413857142857142,"prompt_per_second":134.88255583174364,"predicted_n":13,"predicted_ms":218.734,"predicted_per_token_ms":18.227833333333333,"predicted_per_second":54.86115555880658}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct+threes","messages":[{"role":"system","content":"graves
      press What"},{"role":"user","content":"Alex: I sold [my shoes] to a magician."}],"max_tokens":40,"temperature":0.1,"stream":true,"stream_options":{"include_usage":true},"logit_bias":[["
      ladder",-5],[" lawyer",-5],[" mayor",-5],[" meeting",-5]]}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193735,"id":"chatcmpl-jLqQxWZ9wXzVr5slNKRrxF4v9pYxqTdh","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"What"}}],"created":1798193735,"id":"chatcmpl-jLqQxWZ9wXzVr5slNKRrxF4v9pYxqTdh","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798193735,"id":"chatcmpl-jLqQxWZ9wXzVr5slNKRrxF4v9pYxqTdh","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798193735,"id":"chatcmpl-jLqQxWZ9wXzVr5slNKRrxF4v9pYxqTdh","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" mag"}}],"created":1798193735,"id":"chatcmpl-jLqQxWZ9wXzVr5slNKRrxF4v9pYxqTdh","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ician"}}],"created":1798193735,"id":"chatcmpl-jLqQxWZ9wXzVr5slNKRrxF4v9pYxqTdh","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" find"}}],"created":1798193735,"id":"chatcmpl-jLqQxWZ9wXzVr5slNKRrxF4v9pYxqTdh","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798193735,"id":"chatcmpl-jLqQxWZ9wXzVr5slNKRrxF4v9pYxqTdh","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" your"}}],"created":1798193735,"id":"chatcmpl-jLqQxWZ9wXzVr5slNKRrxF4v9pYxqTdh","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" shoes"}}],"created":1798193735,"id":"chatcmpl-jLqQxWZ9wXzVr5slNKRrxF4v9pYxqTdh","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798193735,"id":"chatcmpl-jLqQxWZ9wXzVr5slNKRrxF4v9pYxqTdh","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798193735,"id":"chatcmpl-jLqQxWZ9wXzVr5slNKRrxF4v9pYxqTdh","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798193735,"id":"chatcmpl-jLqQxWZ9wXzVr5slNKRrxF4v9pYxqTdh","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":31,"total_tokens":42,"prompt_tokens_details":{"cached_tokens":6}},"timings":{"cache_n":6,"prompt_n":25,"prompt_ms":140.651,"prompt_per_token_ms":5.626040000000001,"prompt_per_second":177.7449147179899,"predicted_n":11,"predicted_ms":153.845,"predicted_per_token_ms":15.3845,"predicted_per_second":65.00048750365627}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct+threes","messages":[{"role":"system","content":"graves
      wedge Why"},{"role":"user","content":"Alex: [the parrot]"}],"max_tokens":40,"temperature":0.1,"stream":true,"stream_options":{"include_usage":true},"logit_bias":[["
      ladder",-5],[" lawyer",-5],[" mayor",-5],[" meeting",-5]]}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193736,"id":"chatcmpl-6nFq5y4igpTgQgY5Kflsv99Ca4kGvAMT","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Why"}}],"created":1798193736,"id":"chatcmpl-6nFq5y4igpTgQgY5Kflsv99Ca4kGvAMT","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798193736,"id":"chatcmpl-6nFq5y4igpTgQgY5Kflsv99Ca4kGvAMT","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Sam"}}],"created":1798193736,"id":"chatcmpl-6nFq5y4igpTgQgY5Kflsv99Ca4kGvAMT","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" need"}}],"created":1798193736,"id":"chatcmpl-6nFq5y4igpTgQgY5Kflsv99Ca4kGvAMT","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798193736,"id":"chatcmpl-6nFq5y4igpTgQgY5Kflsv99Ca4kGvAMT","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" parrot"}}],"created":1798193736,"id":"chatcmpl-6nFq5y4igpTgQgY5Kflsv99Ca4kGvAMT","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798193736,"id":"chatcmpl-6nFq5y4igpTgQgY5Kflsv99Ca4kGvAMT","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" carry"}}],"created":1798193736,"id":"chatcmpl-6nFq5y4igpTgQgY5Kflsv99Ca4kGvAMT","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798193736,"id":"chatcmpl-6nFq5y4igpTgQgY5Kflsv99Ca4kGvAMT","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798193736,"id":"chatcmpl-6nFq5y4igpTgQgY5Kflsv99Ca4kGvAMT","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798193737,"id":"chatcmpl-6nFq5y4igpTgQgY5Kflsv99Ca4kGvAMT","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" police"}}],"created":1798193737,"id":"chatcmpl-6nFq5y4igpTgQgY5Kflsv99Ca4kGvAMT","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" car"}}],"created":1798193737,"id":"chatcmpl-6nFq5y4igpTgQgY5Kflsv99Ca4kGvAMT","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798193737,"id":"chatcmpl-6nFq5y4igpTgQgY5Kflsv99Ca4kGvAMT","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798193737,"id":"chatcmpl-6nFq5y4igpTgQgY5Kflsv99Ca4kGvAMT","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798193737,"id":"chatcmpl-6nFq5y4igpTgQgY5Kflsv99Ca4kGvAMT","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":24,"total_tokens":39,"prompt_tokens_details":{"cached_tokens":5}},"timings":{"cache_n":5,"prompt_n":19,"prompt_ms":124.167,"prompt_per_token_ms":6.535105263157895,"prompt_per_second":153.01972343698407,"predicted_n":15,"predicted_ms":228.293,"predicted_per_token_ms":16.306642857142858,"predicted_per_second":61.324701151590276}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct+threes","messages":[{"role":"system","content":"graves
      wedge Why"},{"role":"user","content":"Alex: [the captain]"}],"max_tokens":40,"temperature":0.1,"stream":true,"stream_options":{"include_usage":true},"logit_bias":[["
      ladder",-5],[" lawyer",-5],[" mayor",-5],[" meeting",-5]]}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193737,"id":"chatcmpl-PoUFmAvdqRzzi0hENW7BWou7cdO7wwbH","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Why"}}],"created":1798193737,"id":"chatcmpl-PoUFmAvdqRzzi0hENW7BWou7cdO7wwbH","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798193737,"id":"chatcmpl-PoUFmAvdqRzzi0hENW7BWou7cdO7wwbH","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Sam"}}],"created":1798193737,"id":"chatcmpl-PoUFmAvdqRzzi0hENW7BWou7cdO7wwbH","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" need"}}],"created":1798193737,"id":"chatcmpl-PoUFmAvdqRzzi0hENW7BWou7cdO7wwbH","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798193737,"id":"chatcmpl-PoUFmAvdqRzzi0hENW7BWou7cdO7wwbH","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" warrant"}}],"created":1798193737,"id":"chatcmpl-PoUFmAvdqRzzi0hENW7BWou7cdO7wwbH","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798193737,"id":"chatcmpl-PoUFmAvdqRzzi0hENW7BWou7cdO7wwbH","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" talk"}}],"created":1798193737,"id":"chatcmpl-PoUFmAvdqRzzi0hENW7BWou7cdO7wwbH","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798193737,"id":"chatcmpl-PoUFmAvdqRzzi0hENW7BWou7cdO7wwbH","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798193737,"id":"chatcmpl-PoUFmAvdqRzzi0hENW7BWou7cdO7wwbH","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" captain"}}],"created":1798193737,"id":"chatcmpl-PoUFmAvdqRzzi0hENW7BWou7cdO7wwbH","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798193737,"id":"chatcmpl-PoUFmAvdqRzzi0hENW7BWou7cdO7wwbH","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798193737,"id":"chatcmpl-PoUFmAvdqRzzi0hENW7BWou7cdO7wwbH","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798193737,"id":"chatcmpl-PoUFmAvdqRzzi0hENW7BWou7cdO7wwbH","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":24,"total_tokens":37,"prompt_tokens_details":{"cached_tokens":16}},"timings":{"cache_n":16,"prompt_n":8,"prompt_ms":71.704,"prompt_per_token_ms":8.963,"prompt_per_second":111.56978690170703,"predicted_n":13,"predicted_ms":188.691,"predicted_per_token_ms":15.72425,"predicted_per_second":63.59603796683466}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct+threes","messages":[{"role":"system","content":"graves
      press How"},{"role":"user","content":"Alex: I was crying in [the sauna]."}],"max_tokens":40,"temperature":0.1,"stream":true,"stream_options":{"include_usage":true},"logit_bias":[["
      ladder",-5],[" lawyer",-5],[" mayor",-5],[" meeting",-5],[" warrant",-5]]}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193738,"id":"chatcmpl-plSk89RfXmw7SxsmQioXP2Q3JaTE6jRD","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"How"}}],"created":1798193738,"id":"chatcmpl-plSk89RfXmw7SxsmQioXP2Q3JaTE6jRD","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798193738,"id":"chatcmpl-plSk89RfXmw7SxsmQioXP2Q3JaTE6jRD","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798193738,"id":"chatcmpl-plSk89RfXmw7SxsmQioXP2Q3JaTE6jRD","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" get"}}],"created":1798193738,"id":"chatcmpl-plSk89RfXmw7SxsmQioXP2Q3JaTE6jRD","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798193738,"id":"chatcmpl-plSk89RfXmw7SxsmQioXP2Q3JaTE6jRD","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sa"}}],"created":1798193739,"id":"chatcmpl-plSk89RfXmw7SxsmQioXP2Q3JaTE6jRD","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"una"}}],"created":1798193739,"id":"chatcmpl-plSk89RfXmw7SxsmQioXP2Q3JaTE6jRD","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" into"}}],"created":1798193739,"id":"chatcmpl-plSk89RfXmw7SxsmQioXP2Q3JaTE6jRD","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798193739,"id":"chatcmpl-plSk89RfXmw7SxsmQioXP2Q3JaTE6jRD","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" police"}}],"created":1798193739,"id":"chatcmpl-plSk89RfXmw7SxsmQioXP2Q3JaTE6jRD","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" van"}}],"created":1798193739,"id":"chatcmpl-plSk89RfXmw7SxsmQioXP2Q3JaTE6jRD","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798193739,"id":"chatcmpl-plSk89RfXmw7SxsmQioXP2Q3JaTE6jRD","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798193739,"id":"chatcmpl-plSk89RfXmw7SxsmQioXP2Q3JaTE6jRD","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798193739,"id":"chatcmpl-plSk89RfXmw7SxsmQioXP2Q3JaTE6jRD","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":29,"total_tokens":42,"prompt_tokens_details":{"cached_tokens":15}},"timings":{"cache_n":15,"prompt_n":14,"prompt_ms":89.155,"prompt_per_token_ms":6.368214285714286,"prompt_per_second":157.0298917615389,"predicted_n":13,"predicted_ms":193.592,"predicted_per_token_ms":16.13266666666667,"predicted_per_second":61.98603248068101}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct+threes","messages":[{"role":"system","content":"graves
      press Who"},{"role":"user","content":"Alex: I was late for [the limbo contest]."}],"max_tokens":40,"temperature":0.1,"stream":true,"stream_options":{"include_usage":true},"logit_bias":[["
      ladder",-5],[" lawyer",-5],[" mayor",-5],[" meeting",-5],[" police",-5],[" warrant",-5]]}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193739,"id":"chatcmpl-oPW023OJLBvS8a5FZRp3tX8HezcRzEUG","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Who"}}],"created":1798193739,"id":"chatcmpl-oPW023OJLBvS8a5FZRp3tX8HezcRzEUG","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" was"}}],"created":1798193739,"id":"chatcmpl-oPW023OJLBvS8a5FZRp3tX8HezcRzEUG","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" waiting"}}],"created":1798193739,"id":"chatcmpl-oPW023OJLBvS8a5FZRp3tX8HezcRzEUG","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" outside"}}],"created":1798193739,"id":"chatcmpl-oPW023OJLBvS8a5FZRp3tX8HezcRzEUG","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798193740,"id":"chatcmpl-oPW023OJLBvS8a5FZRp3tX8HezcRzEUG","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lim"}}],"created":1798193740,"id":"chatcmpl-oPW023OJLBvS8a5FZRp3tX8HezcRzEUG","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"bo"}}],"created":1798193740,"id":"chatcmpl-oPW023OJLBvS8a5FZRp3tX8HezcRzEUG","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" contest"}}],"created":1798193740,"id":"chatcmpl-oPW023OJLBvS8a5FZRp3tX8HezcRzEUG","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798193740,"id":"chatcmpl-oPW023OJLBvS8a5FZRp3tX8HezcRzEUG","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798193740,"id":"chatcmpl-oPW023OJLBvS8a5FZRp3tX8HezcRzEUG","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" rope"}}],"created":1798193740,"id":"chatcmpl-oPW023OJLBvS8a5FZRp3tX8HezcRzEUG","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798193740,"id":"chatcmpl-oPW023OJLBvS8a5FZRp3tX8HezcRzEUG","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798193740,"id":"chatcmpl-oPW023OJLBvS8a5FZRp3tX8HezcRzEUG","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798193740,"id":"chatcmpl-oPW023OJLBvS8a5FZRp3tX8HezcRzEUG","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":30,"total_tokens":43,"prompt_tokens_details":{"cached_tokens":15}},"timings":{"cache_n":15,"prompt_n":15,"prompt_ms":127.045,"prompt_per_token_ms":8.469666666666667,"prompt_per_second":118.06840096028967,"predicted_n":13,"predicted_ms":199.567,"predicted_per_token_ms":16.630583333333334,"predicted_per_second":60.13018184369159}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
version: 1
