interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://localhost:9/v1/models
  response:
    body:
      string: '{"models":[{"name":"SmolLM2-360M-Instruct+threes","model":"SmolLM2-360M-Instruct+threes","modified_at":"","size":"","digest":"","type":"model","description":"","tags":[""],"capabilities":["completion"],"parameters":"","details":{"parent_model":"","format":"gguf","family":"","families":[""],"parameter_size":"","quantization_level":""}}],"object":"list","data":[{"id":"SmolLM2-360M-Instruct+threes","aliases":["SmolLM2-360M-Instruct+threes"],"tags":[],"object":"model","architecture":{"input_modalities":["text"],"output_modalities":["text"]},"created":1798194213,"owned_by":"llamacpp","meta":{"vocab_type":2,"n_vocab":49152,"n_ctx":4096,"n_ctx_train":8192,"n_embd":960,"n_params":361821120,"size":384618240,"ftype":"Q8_0"}}]}'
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
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798194213,"id":"chatcmpl-wdnOt2SlDEHi6g9BtEmzKADjqdRjNiRP","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Why"}}],"created":1798194213,"id":"chatcmpl-wdnOt2SlDEHi6g9BtEmzKADjqdRjNiRP","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798194213,"id":"chatcmpl-wdnOt2SlDEHi6g9BtEmzKADjqdRjNiRP","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" my"}}],"created":1798194213,"id":"chatcmpl-wdnOt2SlDEHi6g9BtEmzKADjqdRjNiRP","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" officers"}}],"created":1798194213,"id":"chatcmpl-wdnOt2SlDEHi6g9BtEmzKADjqdRjNiRP","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" find"}}],"created":1798194213,"id":"chatcmpl-wdnOt2SlDEHi6g9BtEmzKADjqdRjNiRP","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798194213,"id":"chatcmpl-wdnOt2SlDEHi6g9BtEmzKADjqdRjNiRP","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" half"}}],"created":1798194214,"id":"chatcmpl-wdnOt2SlDEHi6g9BtEmzKADjqdRjNiRP","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798194214,"id":"chatcmpl-wdnOt2SlDEHi6g9BtEmzKADjqdRjNiRP","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"e"}}],"created":1798194214,"id":"chatcmpl-wdnOt2SlDEHi6g9BtEmzKADjqdRjNiRP","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"aten"}}],"created":1798194214,"id":"chatcmpl-wdnOt2SlDEHi6g9BtEmzKADjqdRjNiRP","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lettuce"}}],"created":1798194214,"id":"chatcmpl-wdnOt2SlDEHi6g9BtEmzKADjqdRjNiRP","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798194214,"id":"chatcmpl-wdnOt2SlDEHi6g9BtEmzKADjqdRjNiRP","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798194214,"id":"chatcmpl-wdnOt2SlDEHi6g9BtEmzKADjqdRjNiRP","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" mayor"}}],"created":1798194214,"id":"chatcmpl-wdnOt2SlDEHi6g9BtEmzKADjqdRjNiRP","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798194214,"id":"chatcmpl-wdnOt2SlDEHi6g9BtEmzKADjqdRjNiRP","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bath"}}],"created":1798194214,"id":"chatcmpl-wdnOt2SlDEHi6g9BtEmzKADjqdRjNiRP","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798194214,"id":"chatcmpl-wdnOt2SlDEHi6g9BtEmzKADjqdRjNiRP","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798194214,"id":"chatcmpl-wdnOt2SlDEHi6g9BtEmzKADjqdRjNiRP","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798194214,"id":"chatcmpl-wdnOt2SlDEHi6g9BtEmzKADjqdRjNiRP","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":18,"prompt_tokens":26,"total_tokens":44,"prompt_tokens_details":{"cached_tokens":0}},"timings":{"cache_n":0,"prompt_n":26,"prompt_ms":167.759,"prompt_per_token_ms":6.452269230769231,"prompt_per_second":154.98423333472422,"predicted_n":18,"predicted_ms":292.083,"predicted_per_token_ms":17.18135294117647,"predicted_per_second":58.20263418274942}}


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
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798194214,"id":"chatcmpl-LjEH8aUMDJga2WXUJ1ky11d0DAJ6np5w","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"How"}}],"created":1798194214,"id":"chatcmpl-LjEH8aUMDJga2WXUJ1ky11d0DAJ6np5w","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798194214,"id":"chatcmpl-LjEH8aUMDJga2WXUJ1ky11d0DAJ6np5w","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798194214,"id":"chatcmpl-LjEH8aUMDJga2WXUJ1ky11d0DAJ6np5w","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lobster"}}],"created":1798194214,"id":"chatcmpl-LjEH8aUMDJga2WXUJ1ky11d0DAJ6np5w","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" get"}}],"created":1798194214,"id":"chatcmpl-LjEH8aUMDJga2WXUJ1ky11d0DAJ6np5w","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798194214,"id":"chatcmpl-LjEH8aUMDJga2WXUJ1ky11d0DAJ6np5w","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lawyer"}}],"created":1798194214,"id":"chatcmpl-LjEH8aUMDJga2WXUJ1ky11d0DAJ6np5w","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798194214,"id":"chatcmpl-LjEH8aUMDJga2WXUJ1ky11d0DAJ6np5w","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" number"}}],"created":1798194214,"id":"chatcmpl-LjEH8aUMDJga2WXUJ1ky11d0DAJ6np5w","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798194215,"id":"chatcmpl-LjEH8aUMDJga2WXUJ1ky11d0DAJ6np5w","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798194215,"id":"chatcmpl-LjEH8aUMDJga2WXUJ1ky11d0DAJ6np5w","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798194215,"id":"chatcmpl-LjEH8aUMDJga2WXUJ1ky11d0DAJ6np5w","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":30,"total_tokens":41,"prompt_tokens_details":{"cached_tokens":5}},"timings":{"cache_n":5,"prompt_n":25,"prompt_ms":166.083,"prompt_per_token_ms":6.64332,"prompt_per_second":150.52714606552146,"predicted_n":11,"predicted_ms":180.229,"predicted_per_token_ms":18.0229,"predicted_per_second":55.484966348367905}}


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
      press What"},{"role":"user","content":"Alex: I woke up in [a wedding dress]."}],"max_tokens":40,"temperature":0.1,"stream":true,"stream_options":{"include_usage":true},"logit_bias":[["
      lawyer",-5],[" mayor",-5],[" number",-5]]}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798194216,"id":"chatcmpl-ryKm4PcG1JBtfxaJrQLwixGjpzrn8sPR","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"What"}}],"created":1798194216,"id":"chatcmpl-ryKm4PcG1JBtfxaJrQLwixGjpzrn8sPR","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" were"}}],"created":1798194216,"id":"chatcmpl-ryKm4PcG1JBtfxaJrQLwixGjpzrn8sPR","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798194216,"id":"chatcmpl-ryKm4PcG1JBtfxaJrQLwixGjpzrn8sPR","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" doing"}}],"created":1798194216,"id":"chatcmpl-ryKm4PcG1JBtfxaJrQLwixGjpzrn8sPR","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798194216,"id":"chatcmpl-ryKm4PcG1JBtfxaJrQLwixGjpzrn8sPR","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798194216,"id":"chatcmpl-ryKm4PcG1JBtfxaJrQLwixGjpzrn8sPR","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wedding"}}],"created":1798194216,"id":"chatcmpl-ryKm4PcG1JBtfxaJrQLwixGjpzrn8sPR","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dress"}}],"created":1798194216,"id":"chatcmpl-ryKm4PcG1JBtfxaJrQLwixGjpzrn8sPR","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798194216,"id":"chatcmpl-ryKm4PcG1JBtfxaJrQLwixGjpzrn8sPR","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" my"}}],"created":1798194216,"id":"chatcmpl-ryKm4PcG1JBtfxaJrQLwixGjpzrn8sPR","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" police"}}],"created":1798194216,"id":"chatcmpl-ryKm4PcG1JBtfxaJrQLwixGjpzrn8sPR","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" car"}}],"created":1798194216,"id":"chatcmpl-ryKm4PcG1JBtfxaJrQLwixGjpzrn8sPR","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798194216,"id":"chatcmpl-ryKm4PcG1JBtfxaJrQLwixGjpzrn8sPR","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798194216,"id":"chatcmpl-ryKm4PcG1JBtfxaJrQLwixGjpzrn8sPR","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798194216,"id":"chatcmpl-ryKm4PcG1JBtfxaJrQLwixGjpzrn8sPR","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":29,"total_tokens":43,"prompt_tokens_details":{"cached_tokens":6}},"timings":{"cache_n":6,"prompt_n":23,"prompt_ms":165.61,"prompt_per_token_ms":7.2004347826086965,"prompt_per_second":138.88050238512164,"predicted_n":14,"predicted_ms":220.28,"predicted_per_token_ms":16.944615384615386,"predicted_per_second":59.015798075177045}}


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
      press Who"},{"role":"user","content":"Alex: I sold [my shoes] to a magician."}],"max_tokens":40,"temperature":0.1,"stream":true,"stream_options":{"include_usage":true},"logit_bias":[["
      doing",-5],[" lawyer",-5],[" mayor",-5],[" number",-5],[" police",-5]]}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798194217,"id":"chatcmpl-wxPwSqwDZZOdkbKGWVjjq625jnxCYfiB","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Who"}}],"created":1798194217,"id":"chatcmpl-wxPwSqwDZZOdkbKGWVjjq625jnxCYfiB","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798194217,"id":"chatcmpl-wxPwSqwDZZOdkbKGWVjjq625jnxCYfiB","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798194217,"id":"chatcmpl-wxPwSqwDZZOdkbKGWVjjq625jnxCYfiB","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798194217,"id":"chatcmpl-wxPwSqwDZZOdkbKGWVjjq625jnxCYfiB","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ribe"}}],"created":1798194217,"id":"chatcmpl-wxPwSqwDZZOdkbKGWVjjq625jnxCYfiB","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798194217,"id":"chatcmpl-wxPwSqwDZZOdkbKGWVjjq625jnxCYfiB","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" keep"}}],"created":1798194217,"id":"chatcmpl-wxPwSqwDZZOdkbKGWVjjq625jnxCYfiB","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" your"}}],"created":1798194217,"id":"chatcmpl-wxPwSqwDZZOdkbKGWVjjq625jnxCYfiB","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" shoes"}}],"created":1798194217,"id":"chatcmpl-wxPwSqwDZZOdkbKGWVjjq625jnxCYfiB","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798194217,"id":"chatcmpl-wxPwSqwDZZOdkbKGWVjjq625jnxCYfiB","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798194217,"id":"chatcmpl-wxPwSqwDZZOdkbKGWVjjq625jnxCYfiB","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798194217,"id":"chatcmpl-wxPwSqwDZZOdkbKGWVjjq625jnxCYfiB","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":31,"total_tokens":42,"prompt_tokens_details":{"cached_tokens":6}},"timings":{"cache_n":6,"prompt_n":25,"prompt_ms":260.27,"prompt_per_token_ms":10.4108,"prompt_per_second":96.05409766780652,"predicted_n":11,"predicted_ms":335.033,"predicted_per_token_ms":33.5033,"predicted_per_second":29.84780603701725}}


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
      bribe",-5],[" doing",-5],[" lawyer",-5],[" mayor",-5],[" number",-5],[" police",-5]]}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798194218,"id":"chatcmpl-aRoSFqIHIJeqJdicumsFSVdhggdrj2ed","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Why"}}],"created":1798194218,"id":"chatcmpl-aRoSFqIHIJeqJdicumsFSVdhggdrj2ed","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798194218,"id":"chatcmpl-aRoSFqIHIJeqJdicumsFSVdhggdrj2ed","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Sam"}}],"created":1798194218,"id":"chatcmpl-aRoSFqIHIJeqJdicumsFSVdhggdrj2ed","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" need"}}],"created":1798194218,"id":"chatcmpl-aRoSFqIHIJeqJdicumsFSVdhggdrj2ed","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798194218,"id":"chatcmpl-aRoSFqIHIJeqJdicumsFSVdhggdrj2ed","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" parrot"}}],"created":1798194218,"id":"chatcmpl-aRoSFqIHIJeqJdicumsFSVdhggdrj2ed","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798194218,"id":"chatcmpl-aRoSFqIHIJeqJdicumsFSVdhggdrj2ed","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" carry"}}],"created":1798194218,"id":"chatcmpl-aRoSFqIHIJeqJdicumsFSVdhggdrj2ed","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" out"}}],"created":1798194218,"id":"chatcmpl-aRoSFqIHIJeqJdicumsFSVdhggdrj2ed","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798194218,"id":"chatcmpl-aRoSFqIHIJeqJdicumsFSVdhggdrj2ed","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" robbery"}}],"created":1798194218,"id":"chatcmpl-aRoSFqIHIJeqJdicumsFSVdhggdrj2ed","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798194218,"id":"chatcmpl-aRoSFqIHIJeqJdicumsFSVdhggdrj2ed","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798194218,"id":"chatcmpl-aRoSFqIHIJeqJdicumsFSVdhggdrj2ed","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798194218,"id":"chatcmpl-aRoSFqIHIJeqJdicumsFSVdhggdrj2ed","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":24,"total_tokens":37,"prompt_tokens_details":{"cached_tokens":5}},"timings":{"cache_n":5,"prompt_n":19,"prompt_ms":123.895,"prompt_per_token_ms":6.520789473684211,"prompt_per_second":153.35566407038218,"predicted_n":13,"predicted_ms":205.556,"predicted_per_token_ms":17.12966666666667,"predicted_per_second":58.37825215513047}}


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
      bribe",-5],[" doing",-5],[" lawyer",-5],[" mayor",-5],[" number",-5],[" police",-5]]}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798194219,"id":"chatcmpl-yhU7ySwAnkKJhU2H9WfzpTLcmHHelxPO","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Why"}}],"created":1798194219,"id":"chatcmpl-yhU7ySwAnkKJhU2H9WfzpTLcmHHelxPO","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798194219,"id":"chatcmpl-yhU7ySwAnkKJhU2H9WfzpTLcmHHelxPO","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Sam"}}],"created":1798194219,"id":"chatcmpl-yhU7ySwAnkKJhU2H9WfzpTLcmHHelxPO","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" need"}}],"created":1798194219,"id":"chatcmpl-yhU7ySwAnkKJhU2H9WfzpTLcmHHelxPO","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798194219,"id":"chatcmpl-yhU7ySwAnkKJhU2H9WfzpTLcmHHelxPO","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sketch"}}],"created":1798194219,"id":"chatcmpl-yhU7ySwAnkKJhU2H9WfzpTLcmHHelxPO","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798194219,"id":"chatcmpl-yhU7ySwAnkKJhU2H9WfzpTLcmHHelxPO","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798194219,"id":"chatcmpl-yhU7ySwAnkKJhU2H9WfzpTLcmHHelxPO","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" captain"}}],"created":1798194219,"id":"chatcmpl-yhU7ySwAnkKJhU2H9WfzpTLcmHHelxPO","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" before"}}],"created":1798194219,"id":"chatcmpl-yhU7ySwAnkKJhU2H9WfzpTLcmHHelxPO","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798194219,"id":"chatcmpl-yhU7ySwAnkKJhU2H9WfzpTLcmHHelxPO","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" started"}}],"created":1798194219,"id":"chatcmpl-yhU7ySwAnkKJhU2H9WfzpTLcmHHelxPO","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" questioning"}}],"created":1798194219,"id":"chatcmpl-yhU7ySwAnkKJhU2H9WfzpTLcmHHelxPO","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798194219,"id":"chatcmpl-yhU7ySwAnkKJhU2H9WfzpTLcmHHelxPO","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798194219,"id":"chatcmpl-yhU7ySwAnkKJhU2H9WfzpTLcmHHelxPO","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798194219,"id":"chatcmpl-yhU7ySwAnkKJhU2H9WfzpTLcmHHelxPO","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798194219,"id":"chatcmpl-yhU7ySwAnkKJhU2H9WfzpTLcmHHelxPO","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":24,"total_tokens":40,"prompt_tokens_details":{"cached_tokens":16}},"timings":{"cache_n":16,"prompt_n":8,"prompt_ms":123.022,"prompt_per_token_ms":15.37775,"prompt_per_second":65.02901919981791,"predicted_n":16,"predicted_ms":493.708,"predicted_per_token_ms":32.91386666666667,"predicted_per_second":30.382331256532204}}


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
      bribe",-5],[" doing",-5],[" lawyer",-5],[" mayor",-5],[" number",-5],[" police",-5],["
      sketch",-5],[" started",-5]]}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798194221,"id":"chatcmpl-al3NAen6X042f80Aya04Sth6fScvI31u","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"How"}}],"created":1798194221,"id":"chatcmpl-al3NAen6X042f80Aya04Sth6fScvI31u","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798194221,"id":"chatcmpl-al3NAen6X042f80Aya04Sth6fScvI31u","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798194221,"id":"chatcmpl-al3NAen6X042f80Aya04Sth6fScvI31u","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" get"}}],"created":1798194221,"id":"chatcmpl-al3NAen6X042f80Aya04Sth6fScvI31u","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798194221,"id":"chatcmpl-al3NAen6X042f80Aya04Sth6fScvI31u","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sa"}}],"created":1798194221,"id":"chatcmpl-al3NAen6X042f80Aya04Sth6fScvI31u","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"una"}}],"created":1798194221,"id":"chatcmpl-al3NAen6X042f80Aya04Sth6fScvI31u","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" into"}}],"created":1798194221,"id":"chatcmpl-al3NAen6X042f80Aya04Sth6fScvI31u","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798194221,"id":"chatcmpl-al3NAen6X042f80Aya04Sth6fScvI31u","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" back"}}],"created":1798194221,"id":"chatcmpl-al3NAen6X042f80Aya04Sth6fScvI31u","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798194221,"id":"chatcmpl-al3NAen6X042f80Aya04Sth6fScvI31u","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" my"}}],"created":1798194221,"id":"chatcmpl-al3NAen6X042f80Aya04Sth6fScvI31u","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" car"}}],"created":1798194221,"id":"chatcmpl-al3NAen6X042f80Aya04Sth6fScvI31u","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798194221,"id":"chatcmpl-al3NAen6X042f80Aya04Sth6fScvI31u","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798194221,"id":"chatcmpl-al3NAen6X042f80Aya04Sth6fScvI31u","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798194221,"id":"chatcmpl-al3NAen6X042f80Aya04Sth6fScvI31u","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":29,"total_tokens":44,"prompt_tokens_details":{"cached_tokens":15}},"timings":{"cache_n":15,"prompt_n":14,"prompt_ms":141.746,"prompt_per_token_ms":10.124714285714287,"prompt_per_second":98.76821920900765,"predicted_n":15,"predicted_ms":279.246,"predicted_per_token_ms":19.946142857142856,"predicted_per_second":50.135006410118685}}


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
      press How"},{"role":"user","content":"Alex: Sam was alone in the engine room."}],"max_tokens":40,"temperature":0.1,"stream":true,"stream_options":{"include_usage":true},"logit_bias":[["
      bribe",-5],[" doing",-5],[" lawyer",-5],[" mayor",-5],[" number",-5],[" police",-5],["
      sketch",-5],[" started",-5]]}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798194221,"id":"chatcmpl-lf9ZmWCTZuwAPcNjha3yxAZk0MebbEnu","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"How"}}],"created":1798194221,"id":"chatcmpl-lf9ZmWCTZuwAPcNjha3yxAZk0MebbEnu","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798194221,"id":"chatcmpl-lf9ZmWCTZuwAPcNjha3yxAZk0MebbEnu","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798194222,"id":"chatcmpl-lf9ZmWCTZuwAPcNjha3yxAZk0MebbEnu","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" get"}}],"created":1798194222,"id":"chatcmpl-lf9ZmWCTZuwAPcNjha3yxAZk0MebbEnu","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798194222,"id":"chatcmpl-lf9ZmWCTZuwAPcNjha3yxAZk0MebbEnu","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" engine"}}],"created":1798194222,"id":"chatcmpl-lf9ZmWCTZuwAPcNjha3yxAZk0MebbEnu","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798194222,"id":"chatcmpl-lf9ZmWCTZuwAPcNjha3yxAZk0MebbEnu","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ready"}}],"created":1798194222,"id":"chatcmpl-lf9ZmWCTZuwAPcNjha3yxAZk0MebbEnu","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" for"}}],"created":1798194222,"id":"chatcmpl-lf9ZmWCTZuwAPcNjha3yxAZk0MebbEnu","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798194222,"id":"chatcmpl-lf9ZmWCTZuwAPcNjha3yxAZk0MebbEnu","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" solo"}}],"created":1798194222,"id":"chatcmpl-lf9ZmWCTZuwAPcNjha3yxAZk0MebbEnu","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ride"}}],"created":1798194222,"id":"chatcmpl-lf9ZmWCTZuwAPcNjha3yxAZk0MebbEnu","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798194222,"id":"chatcmpl-lf9ZmWCTZuwAPcNjha3yxAZk0MebbEnu","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798194222,"id":"chatcmpl-lf9ZmWCTZuwAPcNjha3yxAZk0MebbEnu","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798194222,"id":"chatcmpl-lf9ZmWCTZuwAPcNjha3yxAZk0MebbEnu","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":28,"total_tokens":42,"prompt_tokens_details":{"cached_tokens":14}},"timings":{"cache_n":14,"prompt_n":14,"prompt_ms":123.123,"prompt_per_token_ms":8.794500000000001,"prompt_per_second":113.7074307806015,"predicted_n":14,"predicted_ms":264.828,"predicted_per_token_ms":20.371384615384613,"predicted_per_second":49.08846496594016}}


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
      callback What"},{"role":"user","content":"Earlier: [the dog]\nAlex: [the limbo
      contest]"}],"max_tokens":40,"temperature":0.1,"stream":true,"stream_options":{"include_usage":true},"logit_bias":[["
      bribe",-5],[" doing",-5],[" lawyer",-5],[" mayor",-5],[" number",-5],[" police",-5],["
      ready",-5],[" sketch",-5],[" started",-5]]}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798194223,"id":"chatcmpl-2HFSqtFE1iZmepLcmA4pHNTMhZqXMk2b","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"What"}}],"created":1798194223,"id":"chatcmpl-2HFSqtFE1iZmepLcmA4pHNTMhZqXMk2b","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798194223,"id":"chatcmpl-2HFSqtFE1iZmepLcmA4pHNTMhZqXMk2b","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798194223,"id":"chatcmpl-2HFSqtFE1iZmepLcmA4pHNTMhZqXMk2b","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dog"}}],"created":1798194223,"id":"chatcmpl-2HFSqtFE1iZmepLcmA4pHNTMhZqXMk2b","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" do"}}],"created":1798194223,"id":"chatcmpl-2HFSqtFE1iZmepLcmA4pHNTMhZqXMk2b","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798194223,"id":"chatcmpl-2HFSqtFE1iZmepLcmA4pHNTMhZqXMk2b","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" get"}}],"created":1798194223,"id":"chatcmpl-2HFSqtFE1iZmepLcmA4pHNTMhZqXMk2b","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798194223,"id":"chatcmpl-2HFSqtFE1iZmepLcmA4pHNTMhZqXMk2b","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" into"}}],"created":1798194223,"id":"chatcmpl-2HFSqtFE1iZmepLcmA4pHNTMhZqXMk2b","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798194223,"id":"chatcmpl-2HFSqtFE1iZmepLcmA4pHNTMhZqXMk2b","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lim"}}],"created":1798194223,"id":"chatcmpl-2HFSqtFE1iZmepLcmA4pHNTMhZqXMk2b","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"bo"}}],"created":1798194223,"id":"chatcmpl-2HFSqtFE1iZmepLcmA4pHNTMhZqXMk2b","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" contest"}}],"created":1798194223,"id":"chatcmpl-2HFSqtFE1iZmepLcmA4pHNTMhZqXMk2b","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798194223,"id":"chatcmpl-2HFSqtFE1iZmepLcmA4pHNTMhZqXMk2b","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798194223,"id":"chatcmpl-2HFSqtFE1iZmepLcmA4pHNTMhZqXMk2b","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798194223,"id":"chatcmpl-2HFSqtFE1iZmepLcmA4pHNTMhZqXMk2b","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":33,"total_tokens":48,"prompt_tokens_details":{"cached_tokens":5}},"timings":{"cache_n":5,"prompt_n":28,"prompt_ms":201.185,"prompt_per_token_ms":7.185178571428572,"prompt_per_second":139.17538583890448,"predicted_n":15,"predicted_ms":266.765,"predicted_per_token_ms":19.054642857142856,"predicted_per_second":52.48064776113809}}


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
      callback Why"},{"role":"user","content":"Earlier: [the dog]\nAlex: [the limbo
      contest]"}],"max_tokens":40,"temperature":0.3,"stream":true,"stream_options":{"include_usage":true},"logit_bias":[["
      bribe",-5],[" doing",-5],[" lawyer",-5],[" mayor",-5],[" number",-5],[" police",-5],["
      ready",-5],[" sketch",-5],[" started",-5]]}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798194223,"id":"chatcmpl-mOJIjr2DK3S0DGWlwgGkBBZoQnYsEAVH","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Why"}}],"created":1798194223,"id":"chatcmpl-mOJIjr2DK3S0DGWlwgGkBBZoQnYsEAVH","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798194223,"id":"chatcmpl-mOJIjr2DK3S0DGWlwgGkBBZoQnYsEAVH","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798194223,"id":"chatcmpl-mOJIjr2DK3S0DGWlwgGkBBZoQnYsEAVH","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dog"}}],"created":1798194223,"id":"chatcmpl-mOJIjr2DK3S0DGWlwgGkBBZoQnYsEAVH","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lose"}}],"created":1798194223,"id":"chatcmpl-mOJIjr2DK3S0DGWlwgGkBBZoQnYsEAVH","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798194223,"id":"chatcmpl-mOJIjr2DK3S0DGWlwgGkBBZoQnYsEAVH","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lim"}}],"created":1798194223,"id":"chatcmpl-mOJIjr2DK3S0DGWlwgGkBBZoQnYsEAVH","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"bo"}}],"created":1798194223,"id":"chatcmpl-mOJIjr2DK3S0DGWlwgGkBBZoQnYsEAVH","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" contest"}}],"created":1798194223,"id":"chatcmpl-mOJIjr2DK3S0DGWlwgGkBBZoQnYsEAVH","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" by"}}],"created":1798194223,"id":"chatcmpl-mOJIjr2DK3S0DGWlwgGkBBZoQnYsEAVH","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798194223,"id":"chatcmpl-mOJIjr2DK3S0DGWlwgGkBBZoQnYsEAVH","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" mile"}}],"created":1798194223,"id":"chatcmpl-mOJIjr2DK3S0DGWlwgGkBBZoQnYsEAVH","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798194223,"id":"chatcmpl-mOJIjr2DK3S0DGWlwgGkBBZoQnYsEAVH","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798194223,"id":"chatcmpl-mOJIjr2DK3S0DGWlwgGkBBZoQnYsEAVH","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798194223,"id":"chatcmpl-mOJIjr2DK3S0DGWlwgGkBBZoQnYsEAVH","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":33,"total_tokens":47,"prompt_tokens_details":{"cached_tokens":6}},"timings":{"cache_n":6,"prompt_n":27,"prompt_ms":180.89,"prompt_per_token_ms":6.699629629629629,"prompt_per_second":149.2619824202554,"predicted_n":14,"predicted_ms":269.958,"predicted_per_token_ms":20.766000000000002,"predicted_per_second":48.15563902532986}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
version: 1
