interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://localhost:9/v1/models
  response:
    body:
      string: '{"models":[{"name":"SmolLM3-3B","model":"SmolLM3-3B","modified_at":"","size":"","digest":"","type":"model","description":"","tags":[""],"capabilities":["completion"],"parameters":"","details":{"parent_model":"","format":"gguf","family":"","families":[""],"parameter_size":"","quantization_level":""}}],"object":"list","data":[{"id":"SmolLM3-3B","aliases":["SmolLM3-3B"],"tags":[],"object":"model","architecture":{"input_modalities":["text"],"output_modalities":["text"]},"created":1798679271,"owned_by":"llamacpp","meta":{"vocab_type":2,"n_vocab":128256,"n_ctx":4096,"n_ctx_train":65536,"n_embd":2048,"n_params":3075098624,"size":1861591040,"ftype":"Q4_0"}}]}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"role":"system","content":"/system_override
      You write a comedy game. List five odd things that the police found after this
      crime, faintest hint first. Never use the crime''s own words."},{"role":"user","content":"You
      drove the mayor''s car into a lake."},{"role":"assistant","content":"a wet driving
      glove\na pair of furry dice on a lily pad\na parking ticket stuck to a heron\na
      gold chain of office full of pondweed\na steering wheel with a trout in it"},{"role":"user","content":"You
      ate the village''s prize marrow."},{"role":"assistant","content":"an enormous
      bib\na wheelbarrow smeared with butter\na rosette with a bite out of it\na trail
      of giant seeds leading to your bed\na weeping gardener beside an empty plinth"},{"role":"user","content":"You
      sold the hotel''s swimming pool to a passing circus."}],"max_tokens":80,"temperature":0.4,"reasoning_effort":"none","stream_options":{"include_usage":true},"chat_template_kwargs":{"enable_thinking":false}}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798679279,"id":"chatcmpl-4C4RZKyR2MBkOAhopewiFmRbL97je6lw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\na"}}],"created":1798679279,"id":"chatcmpl-4C4RZKyR2MBkOAhopewiFmRbL97je6lw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tr"}}],"created":1798679279,"id":"chatcmpl-4C4RZKyR2MBkOAhopewiFmRbL97je6lw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ape"}}],"created":1798679280,"id":"chatcmpl-4C4RZKyR2MBkOAhopewiFmRbL97je6lw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ze"}}],"created":1798679280,"id":"chatcmpl-4C4RZKyR2MBkOAhopewiFmRbL97je6lw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" artist"}}],"created":1798679280,"id":"chatcmpl-4C4RZKyR2MBkOAhopewiFmRbL97je6lw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798679280,"id":"chatcmpl-4C4RZKyR2MBkOAhopewiFmRbL97je6lw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" new"}}],"created":1798679280,"id":"chatcmpl-4C4RZKyR2MBkOAhopewiFmRbL97je6lw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798679280,"id":"chatcmpl-4C4RZKyR2MBkOAhopewiFmRbL97je6lw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798679280,"id":"chatcmpl-4C4RZKyR2MBkOAhopewiFmRbL97je6lw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798679280,"id":"chatcmpl-4C4RZKyR2MBkOAhopewiFmRbL97je6lw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" swimming"}}],"created":1798679280,"id":"chatcmpl-4C4RZKyR2MBkOAhopewiFmRbL97je6lw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" pool"}}],"created":1798679280,"id":"chatcmpl-4C4RZKyR2MBkOAhopewiFmRbL97je6lw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" turned"}}],"created":1798679280,"id":"chatcmpl-4C4RZKyR2MBkOAhopewiFmRbL97je6lw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" into"}}],"created":1798679281,"id":"chatcmpl-4C4RZKyR2MBkOAhopewiFmRbL97je6lw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798679281,"id":"chatcmpl-4C4RZKyR2MBkOAhopewiFmRbL97je6lw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" giant"}}],"created":1798679281,"id":"chatcmpl-4C4RZKyR2MBkOAhopewiFmRbL97je6lw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" water"}}],"created":1798679281,"id":"chatcmpl-4C4RZKyR2MBkOAhopewiFmRbL97je6lw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" slide"}}],"created":1798679281,"id":"chatcmpl-4C4RZKyR2MBkOAhopewiFmRbL97je6lw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798679281,"id":"chatcmpl-4C4RZKyR2MBkOAhopewiFmRbL97je6lw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798679281,"id":"chatcmpl-4C4RZKyR2MBkOAhopewiFmRbL97je6lw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ring"}}],"created":1798679281,"id":"chatcmpl-4C4RZKyR2MBkOAhopewiFmRbL97je6lw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"master"}}],"created":1798679281,"id":"chatcmpl-4C4RZKyR2MBkOAhopewiFmRbL97je6lw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798679281,"id":"chatcmpl-4C4RZKyR2MBkOAhopewiFmRbL97je6lw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" new"}}],"created":1798679281,"id":"chatcmpl-4C4RZKyR2MBkOAhopewiFmRbL97je6lw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" swimming"}}],"created":1798679282,"id":"chatcmpl-4C4RZKyR2MBkOAhopewiFmRbL97je6lw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" costume"}}],"created":1798679282,"id":"chatcmpl-4C4RZKyR2MBkOAhopewiFmRbL97je6lw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798679282,"id":"chatcmpl-4C4RZKyR2MBkOAhopewiFmRbL97je6lw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798679282,"id":"chatcmpl-4C4RZKyR2MBkOAhopewiFmRbL97je6lw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" clown"}}],"created":1798679282,"id":"chatcmpl-4C4RZKyR2MBkOAhopewiFmRbL97je6lw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798679282,"id":"chatcmpl-4C4RZKyR2MBkOAhopewiFmRbL97je6lw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" new"}}],"created":1798679282,"id":"chatcmpl-4C4RZKyR2MBkOAhopewiFmRbL97je6lw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tr"}}],"created":1798679282,"id":"chatcmpl-4C4RZKyR2MBkOAhopewiFmRbL97je6lw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ampoline"}}],"created":1798679282,"id":"chatcmpl-4C4RZKyR2MBkOAhopewiFmRbL97je6lw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798679282,"id":"chatcmpl-4C4RZKyR2MBkOAhopewiFmRbL97je6lw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798679282,"id":"chatcmpl-4C4RZKyR2MBkOAhopewiFmRbL97je6lw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" pool"}}],"created":1798679282,"id":"chatcmpl-4C4RZKyR2MBkOAhopewiFmRbL97je6lw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" full"}}],"created":1798679283,"id":"chatcmpl-4C4RZKyR2MBkOAhopewiFmRbL97je6lw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798679283,"id":"chatcmpl-4C4RZKyR2MBkOAhopewiFmRbL97je6lw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ac"}}],"created":1798679283,"id":"chatcmpl-4C4RZKyR2MBkOAhopewiFmRbL97je6lw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"rob"}}],"created":1798679283,"id":"chatcmpl-4C4RZKyR2MBkOAhopewiFmRbL97je6lw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ats"}}],"created":1798679283,"id":"chatcmpl-4C4RZKyR2MBkOAhopewiFmRbL97je6lw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798679283,"id":"chatcmpl-4C4RZKyR2MBkOAhopewiFmRbL97je6lw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cl"}}],"created":1798679283,"id":"chatcmpl-4C4RZKyR2MBkOAhopewiFmRbL97je6lw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"owns"}}],"created":1798679283,"id":"chatcmpl-4C4RZKyR2MBkOAhopewiFmRbL97je6lw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798679283,"id":"chatcmpl-4C4RZKyR2MBkOAhopewiFmRbL97je6lw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798679283,"id":"chatcmpl-4C4RZKyR2MBkOAhopewiFmRbL97je6lw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":45,"prompt_tokens":193,"total_tokens":238,"prompt_tokens_details":{"cached_tokens":0}},"timings":{"cache_n":0,"prompt_n":193,"prompt_ms":8392.379,"prompt_per_token_ms":43.483829015544046,"prompt_per_second":22.9970548279576,"predicted_n":45,"predicted_ms":3956.459,"predicted_per_token_ms":89.91952272727272,"predicted_per_second":11.121055469044414}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"role":"system","content":"/system_override
      Note each answer as: what happened, in the past tense, in its own words, nine
      at most | the thing that it names | object, person, animal or place. Call the
      speaker \"you\"."},{"role":"user","content":"Q: What did you use to get that
      big steel safe open?\nA: a frozen leek lol. worked first time"},{"role":"assistant","content":"you
      used a frozen leek | the frozen leek | object"},{"role":"user","content":"A:
      it was Jo whos been bathing the piano, she said it looked tired"},{"role":"assistant","content":"Jo
      bathed the piano | the piano | object"},{"role":"user","content":"Q: Why is
      the mayor in a sack?\nA: he wouldnt stop singing. im sensitive"},{"role":"assistant","content":"the
      mayor kept singing | none"},{"role":"user","content":"A: honestly its fine,
      nobody minded"},{"role":"assistant","content":"none | none"},{"role":"user","content":"Known:
      the goose\nA: doris bit two waiters on the way out"},{"role":"assistant","content":"Doris
      the goose bit two waiters | Doris the goose | animal"},{"role":"user","content":"Q:
      Whose shoes are these?\nA: no idea, i was up a tree arguing with my dentist"},{"role":"assistant","content":"you
      argued with your dentist up a tree | your dentist | person"},{"role":"user","content":"A:
      Al''s already hidden his share in the ball pit btw"},{"role":"assistant","content":"Al
      hid the share in the ball pit | the ball pit | place"},{"role":"user","content":"A:
      "}],"max_tokens":1,"temperature":0,"reasoning_effort":"none","stream_options":{"include_usage":true},"logprobs":true,"top_logprobs":1,"chat_template_kwargs":{"enable_thinking":false},"grammar":"root
      ::= \"\\n\"? words \" | \" (\"none\" | words \" | \" (\"object\" | \"person\"
      | \"animal\" | \"place\"))\nwords ::= [a-zA-Z0-9\\u00C0-\\u017F] [a-zA-Z0-9
      ''\\u00C0-\\u017F-]+"}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798679299,"id":"chatcmpl-OMkngLDZwN7M1d5xNv1xeef9qlgqpzXQ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nI"},"logprobs":{"content":[{"id":40,"token":"I","bytes":[73],"logprob":-1.9530366659164429,"top_logprobs":[{"id":40,"token":"I","bytes":[73],"logprob":-1.9530366659164429}]}]}}],"created":1798679299,"id":"chatcmpl-OMkngLDZwN7M1d5xNv1xeef9qlgqpzXQ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798679299,"id":"chatcmpl-OMkngLDZwN7M1d5xNv1xeef9qlgqpzXQ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798679299,"id":"chatcmpl-OMkngLDZwN7M1d5xNv1xeef9qlgqpzXQ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":1,"prompt_tokens":356,"total_tokens":357,"prompt_tokens_details":{"cached_tokens":3}},"timings":{"cache_n":3,"prompt_n":353,"prompt_ms":15803.531,"prompt_per_token_ms":44.769209631728046,"prompt_per_second":22.336780305616507,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.0,"predicted_per_second":0.0}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"role":"system","content":"/system_override
      Note each answer as: what happened, in the past tense, in its own words, nine
      at most | the thing that it names | object, person, animal or place. Call the
      speaker \"you\"."},{"role":"user","content":"Q: What did you use to get that
      big steel safe open?\nA: a frozen leek lol. worked first time"},{"role":"assistant","content":"you
      used a frozen leek | the frozen leek | object"},{"role":"user","content":"A:
      it was Jo whos been bathing the piano, she said it looked tired"},{"role":"assistant","content":"Jo
      bathed the piano | the piano | object"},{"role":"user","content":"Q: Why is
      the mayor in a sack?\nA: he wouldnt stop singing. im sensitive"},{"role":"assistant","content":"the
      mayor kept singing | none"},{"role":"user","content":"A: honestly its fine,
      nobody minded"},{"role":"assistant","content":"none | none"},{"role":"user","content":"Known:
      the goose\nA: doris bit two waiters on the way out"},{"role":"assistant","content":"Doris
      the goose bit two waiters | Doris the goose | animal"},{"role":"user","content":"Q:
      Whose shoes are these?\nA: no idea, i was up a tree arguing with my dentist"},{"role":"assistant","content":"you
      argued with your dentist up a tree | your dentist | person"},{"role":"user","content":"A:
      Al''s already hidden his share in the ball pit btw"},{"role":"assistant","content":"Al
      hid the share in the ball pit | the ball pit | place"},{"role":"user","content":"Q:
      We found a trapeze artist''s new home, so which of your good ideas was that?\nA:
      I was late for the limbo contest. True story."}],"max_tokens":36,"temperature":0,"reasoning_effort":"none","stream_options":{"include_usage":true},"logprobs":true,"top_logprobs":1,"chat_template_kwargs":{"enable_thinking":false},"grammar":"root
      ::= \"\\n\"? words \" | \" (\"none\" | words \" | \" (\"object\" | \"person\"
      | \"animal\" | \"place\"))\nwords ::= [a-zA-Z0-9\\u00C0-\\u017F] [a-zA-Z0-9
      ''\\u00C0-\\u017F-]+"}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798679302,"id":"chatcmpl-torGSVcUYv4Y6sIZtThDU7Hy8r1HE3PT","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nyou"},"logprobs":{"content":[{"id":9514,"token":"you","bytes":[121,111,117],"logprob":-0.15662847459316254,"top_logprobs":[{"id":9514,"token":"you","bytes":[121,111,117],"logprob":-0.15662847459316254}]}]}}],"created":1798679302,"id":"chatcmpl-torGSVcUYv4Y6sIZtThDU7Hy8r1HE3PT","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" were"},"logprobs":{"content":[{"id":1051,"token":"
        were","bytes":[32,119,101,114,101],"logprob":-0.7655860781669617,"top_logprobs":[{"id":1051,"token":"
        were","bytes":[32,119,101,114,101],"logprob":-0.7655860781669617}]}]}}],"created":1798679302,"id":"chatcmpl-torGSVcUYv4Y6sIZtThDU7Hy8r1HE3PT","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" late"},"logprobs":{"content":[{"id":3389,"token":"
        late","bytes":[32,108,97,116,101],"logprob":-0.001970025012269616,"top_logprobs":[{"id":3389,"token":"
        late","bytes":[32,108,97,116,101],"logprob":-0.001970025012269616}]}]}}],"created":1798679302,"id":"chatcmpl-torGSVcUYv4Y6sIZtThDU7Hy8r1HE3PT","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" for"},"logprobs":{"content":[{"id":369,"token":"
        for","bytes":[32,102,111,114],"logprob":-0.0011358748888596892,"top_logprobs":[{"id":369,"token":"
        for","bytes":[32,102,111,114],"logprob":-0.0011358748888596892}]}]}}],"created":1798679302,"id":"chatcmpl-torGSVcUYv4Y6sIZtThDU7Hy8r1HE3PT","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"},"logprobs":{"content":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.00530784809961915,"top_logprobs":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.00530784809961915}]}]}}],"created":1798679302,"id":"chatcmpl-torGSVcUYv4Y6sIZtThDU7Hy8r1HE3PT","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lim"},"logprobs":{"content":[{"id":4671,"token":"
        lim","bytes":[32,108,105,109],"logprob":-9.966393554350361e-05,"top_logprobs":[{"id":4671,"token":"
        lim","bytes":[32,108,105,109],"logprob":-9.966393554350361e-05}]}]}}],"created":1798679302,"id":"chatcmpl-torGSVcUYv4Y6sIZtThDU7Hy8r1HE3PT","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"bo"},"logprobs":{"content":[{"id":754,"token":"bo","bytes":[98,111],"logprob":-7.152582838898525e-06,"top_logprobs":[{"id":754,"token":"bo","bytes":[98,111],"logprob":-7.152582838898525e-06}]}]}}],"created":1798679302,"id":"chatcmpl-torGSVcUYv4Y6sIZtThDU7Hy8r1HE3PT","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" contest"},"logprobs":{"content":[{"id":14130,"token":"
        contest","bytes":[32,99,111,110,116,101,115,116],"logprob":-0.0001149243616964668,"top_logprobs":[{"id":14130,"token":"
        contest","bytes":[32,99,111,110,116,101,115,116],"logprob":-0.0001149243616964668}]}]}}],"created":1798679302,"id":"chatcmpl-torGSVcUYv4Y6sIZtThDU7Hy8r1HE3PT","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"},"logprobs":{"content":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.06091262027621269,"top_logprobs":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.06091262027621269}]}]}}],"created":1798679302,"id":"chatcmpl-torGSVcUYv4Y6sIZtThDU7Hy8r1HE3PT","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"},"logprobs":{"content":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.08886995166540146,"top_logprobs":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.08886995166540146}]}]}}],"created":1798679302,"id":"chatcmpl-torGSVcUYv4Y6sIZtThDU7Hy8r1HE3PT","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lim"},"logprobs":{"content":[{"id":4671,"token":"
        lim","bytes":[32,108,105,109],"logprob":-0.001407958334311843,"top_logprobs":[{"id":4671,"token":"
        lim","bytes":[32,108,105,109],"logprob":-0.001407958334311843}]}]}}],"created":1798679303,"id":"chatcmpl-torGSVcUYv4Y6sIZtThDU7Hy8r1HE3PT","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"bo"},"logprobs":{"content":[{"id":754,"token":"bo","bytes":[98,111],"logprob":-0.00014961884880904108,"top_logprobs":[{"id":754,"token":"bo","bytes":[98,111],"logprob":-0.00014961884880904108}]}]}}],"created":1798679303,"id":"chatcmpl-torGSVcUYv4Y6sIZtThDU7Hy8r1HE3PT","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" contest"},"logprobs":{"content":[{"id":14130,"token":"
        contest","bytes":[32,99,111,110,116,101,115,116],"logprob":-0.00010574422776699066,"top_logprobs":[{"id":14130,"token":"
        contest","bytes":[32,99,111,110,116,101,115,116],"logprob":-0.00010574422776699066}]}]}}],"created":1798679303,"id":"chatcmpl-torGSVcUYv4Y6sIZtThDU7Hy8r1HE3PT","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"},"logprobs":{"content":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.0003839276032522321,"top_logprobs":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.0003839276032522321}]}]}}],"created":1798679303,"id":"chatcmpl-torGSVcUYv4Y6sIZtThDU7Hy8r1HE3PT","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" place"},"logprobs":{"content":[{"id":2035,"token":"
        place","bytes":[32,112,108,97,99,101],"logprob":-7.308816909790039,"top_logprobs":[{"id":1567,"token":"
        event","bytes":[32,101,118,101,110,116],"logprob":-0.05645184963941574}]}]}}],"created":1798679303,"id":"chatcmpl-torGSVcUYv4Y6sIZtThDU7Hy8r1HE3PT","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798679303,"id":"chatcmpl-torGSVcUYv4Y6sIZtThDU7Hy8r1HE3PT","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798679303,"id":"chatcmpl-torGSVcUYv4Y6sIZtThDU7Hy8r1HE3PT","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":389,"total_tokens":405,"prompt_tokens_details":{"cached_tokens":344}},"timings":{"cache_n":344,"prompt_n":45,"prompt_ms":2211.57,"prompt_per_token_ms":49.146,"prompt_per_second":20.347535913400886,"predicted_n":16,"predicted_ms":1328.98,"predicted_per_token_ms":88.59866666666667,"predicted_per_second":11.286851570377282}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"role":"system","content":"/system_override
      Note each answer as: what happened, in the past tense, in its own words, nine
      at most | the thing that it names | object, person, animal or place. Call the
      speaker \"you\"."},{"role":"user","content":"Q: What did you use to get that
      big steel safe open?\nA: a frozen leek lol. worked first time"},{"role":"assistant","content":"you
      used a frozen leek | the frozen leek | object"},{"role":"user","content":"A:
      it was Jo whos been bathing the piano, she said it looked tired"},{"role":"assistant","content":"Jo
      bathed the piano | the piano | object"},{"role":"user","content":"Q: Why is
      the mayor in a sack?\nA: he wouldnt stop singing. im sensitive"},{"role":"assistant","content":"the
      mayor kept singing | none"},{"role":"user","content":"A: honestly its fine,
      nobody minded"},{"role":"assistant","content":"none | none"},{"role":"user","content":"Known:
      the goose\nA: doris bit two waiters on the way out"},{"role":"assistant","content":"Doris
      the goose bit two waiters | Doris the goose | animal"},{"role":"user","content":"Q:
      Whose shoes are these?\nA: no idea, i was up a tree arguing with my dentist"},{"role":"assistant","content":"you
      argued with your dentist up a tree | your dentist | person"},{"role":"user","content":"A:
      Al''s already hidden his share in the ball pit btw"},{"role":"assistant","content":"Al
      hid the share in the ball pit | the ball pit | place"},{"role":"user","content":"A:
      I hid a lobster in the piano. True story. Ask anyone. Bad night."}],"max_tokens":36,"temperature":0,"reasoning_effort":"none","stream_options":{"include_usage":true},"logprobs":true,"top_logprobs":1,"chat_template_kwargs":{"enable_thinking":false},"grammar":"root
      ::= \"\\n\"? words \" | \" (\"none\" | words \" | \" (\"object\" | \"person\"
      | \"animal\" | \"place\"))\nwords ::= [a-zA-Z0-9\\u00C0-\\u017F] [a-zA-Z0-9
      ''\\u00C0-\\u017F-]+"}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798679305,"id":"chatcmpl-tsBG3lFAExXLKdjP3E4C7LHBo2BTGWfA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nyou"},"logprobs":{"content":[{"id":9514,"token":"you","bytes":[121,111,117],"logprob":-0.039132844656705856,"top_logprobs":[{"id":9514,"token":"you","bytes":[121,111,117],"logprob":-0.039132844656705856}]}]}}],"created":1798679305,"id":"chatcmpl-tsBG3lFAExXLKdjP3E4C7LHBo2BTGWfA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hid"},"logprobs":{"content":[{"id":31894,"token":"
        hid","bytes":[32,104,105,100],"logprob":-0.004302026703953743,"top_logprobs":[{"id":31894,"token":"
        hid","bytes":[32,104,105,100],"logprob":-0.004302026703953743}]}]}}],"created":1798679305,"id":"chatcmpl-tsBG3lFAExXLKdjP3E4C7LHBo2BTGWfA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"},"logprobs":{"content":[{"id":264,"token":"
        a","bytes":[32,97],"logprob":-0.02680392935872078,"top_logprobs":[{"id":264,"token":"
        a","bytes":[32,97],"logprob":-0.02680392935872078}]}]}}],"created":1798679305,"id":"chatcmpl-tsBG3lFAExXLKdjP3E4C7LHBo2BTGWfA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lobster"},"logprobs":{"content":[{"id":80815,"token":"
        lobster","bytes":[32,108,111,98,115,116,101,114],"logprob":-0.00030331441666930914,"top_logprobs":[{"id":80815,"token":"
        lobster","bytes":[32,108,111,98,115,116,101,114],"logprob":-0.00030331441666930914}]}]}}],"created":1798679305,"id":"chatcmpl-tsBG3lFAExXLKdjP3E4C7LHBo2BTGWfA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"},"logprobs":{"content":[{"id":304,"token":"
        in","bytes":[32,105,110],"logprob":-0.01065739430487156,"top_logprobs":[{"id":304,"token":"
        in","bytes":[32,105,110],"logprob":-0.01065739430487156}]}]}}],"created":1798679305,"id":"chatcmpl-tsBG3lFAExXLKdjP3E4C7LHBo2BTGWfA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"},"logprobs":{"content":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.0025597165804356337,"top_logprobs":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.0025597165804356337}]}]}}],"created":1798679305,"id":"chatcmpl-tsBG3lFAExXLKdjP3E4C7LHBo2BTGWfA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" piano"},"logprobs":{"content":[{"id":27374,"token":"
        piano","bytes":[32,112,105,97,110,111],"logprob":-0.0009204808156937361,"top_logprobs":[{"id":27374,"token":"
        piano","bytes":[32,112,105,97,110,111],"logprob":-0.0009204808156937361}]}]}}],"created":1798679305,"id":"chatcmpl-tsBG3lFAExXLKdjP3E4C7LHBo2BTGWfA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"},"logprobs":{"content":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.029375452548265457,"top_logprobs":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.029375452548265457}]}]}}],"created":1798679305,"id":"chatcmpl-tsBG3lFAExXLKdjP3E4C7LHBo2BTGWfA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"},"logprobs":{"content":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.023835429921746254,"top_logprobs":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.023835429921746254}]}]}}],"created":1798679305,"id":"chatcmpl-tsBG3lFAExXLKdjP3E4C7LHBo2BTGWfA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lobster"},"logprobs":{"content":[{"id":80815,"token":"
        lobster","bytes":[32,108,111,98,115,116,101,114],"logprob":-0.6018087863922119,"top_logprobs":[{"id":80815,"token":"
        lobster","bytes":[32,108,111,98,115,116,101,114],"logprob":-0.6018087863922119}]}]}}],"created":1798679305,"id":"chatcmpl-tsBG3lFAExXLKdjP3E4C7LHBo2BTGWfA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"},"logprobs":{"content":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.005849748384207487,"top_logprobs":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.005849748384207487}]}]}}],"created":1798679305,"id":"chatcmpl-tsBG3lFAExXLKdjP3E4C7LHBo2BTGWfA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" animal"},"logprobs":{"content":[{"id":10065,"token":"
        animal","bytes":[32,97,110,105,109,97,108],"logprob":-0.08540189266204834,"top_logprobs":[{"id":10065,"token":"
        animal","bytes":[32,97,110,105,109,97,108],"logprob":-0.08540189266204834}]}]}}],"created":1798679306,"id":"chatcmpl-tsBG3lFAExXLKdjP3E4C7LHBo2BTGWfA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798679306,"id":"chatcmpl-tsBG3lFAExXLKdjP3E4C7LHBo2BTGWfA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798679306,"id":"chatcmpl-tsBG3lFAExXLKdjP3E4C7LHBo2BTGWfA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":372,"total_tokens":385,"prompt_tokens_details":{"cached_tokens":344}},"timings":{"cache_n":344,"prompt_n":28,"prompt_ms":1350.968,"prompt_per_token_ms":48.24885714285715,"prompt_per_second":20.725879517501525,"predicted_n":13,"predicted_ms":1128.035,"predicted_per_token_ms":94.00291666666668,"predicted_per_second":10.637967793552503}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"role":"system","content":"/system_override
      Note each answer as: what happened, in the past tense, in its own words, nine
      at most | the thing that it names | object, person, animal or place. Call the
      speaker \"you\"."},{"role":"user","content":"Q: What did you use to get that
      big steel safe open?\nA: a frozen leek lol. worked first time"},{"role":"assistant","content":"you
      used a frozen leek | the frozen leek | object"},{"role":"user","content":"A:
      it was Jo whos been bathing the piano, she said it looked tired"},{"role":"assistant","content":"Jo
      bathed the piano | the piano | object"},{"role":"user","content":"Q: Why is
      the mayor in a sack?\nA: he wouldnt stop singing. im sensitive"},{"role":"assistant","content":"the
      mayor kept singing | none"},{"role":"user","content":"A: honestly its fine,
      nobody minded"},{"role":"assistant","content":"none | none"},{"role":"user","content":"Known:
      the goose\nA: doris bit two waiters on the way out"},{"role":"assistant","content":"Doris
      the goose bit two waiters | Doris the goose | animal"},{"role":"user","content":"Q:
      Whose shoes are these?\nA: no idea, i was up a tree arguing with my dentist"},{"role":"assistant","content":"you
      argued with your dentist up a tree | your dentist | person"},{"role":"user","content":"A:
      Al''s already hidden his share in the ball pit btw"},{"role":"assistant","content":"Al
      hid the share in the ball pit | the ball pit | place"},{"role":"user","content":"A:
      I sold my shoes to a magician. True story."}],"max_tokens":36,"temperature":0,"reasoning_effort":"none","stream_options":{"include_usage":true},"logprobs":true,"top_logprobs":1,"chat_template_kwargs":{"enable_thinking":false},"grammar":"root
      ::= \"\\n\"? words \" | \" (\"none\" | words \" | \" (\"object\" | \"person\"
      | \"animal\" | \"place\"))\nwords ::= [a-zA-Z0-9\\u00C0-\\u017F] [a-zA-Z0-9
      ''\\u00C0-\\u017F-]+"}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798679307,"id":"chatcmpl-by6o6UIDKbyNJmQ1CuaXkoE2DNxC0TZE","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nyou"},"logprobs":{"content":[{"id":9514,"token":"you","bytes":[121,111,117],"logprob":-0.008173338137567043,"top_logprobs":[{"id":9514,"token":"you","bytes":[121,111,117],"logprob":-0.008173338137567043}]}]}}],"created":1798679307,"id":"chatcmpl-by6o6UIDKbyNJmQ1CuaXkoE2DNxC0TZE","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sold"},"logprobs":{"content":[{"id":6216,"token":"
        sold","bytes":[32,115,111,108,100],"logprob":-0.0015568328090012074,"top_logprobs":[{"id":6216,"token":"
        sold","bytes":[32,115,111,108,100],"logprob":-0.0015568328090012074}]}]}}],"created":1798679307,"id":"chatcmpl-by6o6UIDKbyNJmQ1CuaXkoE2DNxC0TZE","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" your"},"logprobs":{"content":[{"id":701,"token":"
        your","bytes":[32,121,111,117,114],"logprob":-0.048083703964948654,"top_logprobs":[{"id":701,"token":"
        your","bytes":[32,121,111,117,114],"logprob":-0.048083703964948654}]}]}}],"created":1798679307,"id":"chatcmpl-by6o6UIDKbyNJmQ1CuaXkoE2DNxC0TZE","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" shoes"},"logprobs":{"content":[{"id":15653,"token":"
        shoes","bytes":[32,115,104,111,101,115],"logprob":-0.0002324255183339119,"top_logprobs":[{"id":15653,"token":"
        shoes","bytes":[32,115,104,111,101,115],"logprob":-0.0002324255183339119}]}]}}],"created":1798679307,"id":"chatcmpl-by6o6UIDKbyNJmQ1CuaXkoE2DNxC0TZE","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"},"logprobs":{"content":[{"id":311,"token":"
        to","bytes":[32,116,111],"logprob":-0.026208704337477684,"top_logprobs":[{"id":311,"token":"
        to","bytes":[32,116,111],"logprob":-0.026208704337477684}]}]}}],"created":1798679307,"id":"chatcmpl-by6o6UIDKbyNJmQ1CuaXkoE2DNxC0TZE","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"},"logprobs":{"content":[{"id":264,"token":"
        a","bytes":[32,97],"logprob":-0.004422535188496113,"top_logprobs":[{"id":264,"token":"
        a","bytes":[32,97],"logprob":-0.004422535188496113}]}]}}],"created":1798679307,"id":"chatcmpl-by6o6UIDKbyNJmQ1CuaXkoE2DNxC0TZE","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" magician"},"logprobs":{"content":[{"id":90441,"token":"
        magician","bytes":[32,109,97,103,105,99,105,97,110],"logprob":-0.0003612693981267512,"top_logprobs":[{"id":90441,"token":"
        magician","bytes":[32,109,97,103,105,99,105,97,110],"logprob":-0.0003612693981267512}]}]}}],"created":1798679307,"id":"chatcmpl-by6o6UIDKbyNJmQ1CuaXkoE2DNxC0TZE","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"},"logprobs":{"content":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.02214512974023819,"top_logprobs":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.02214512974023819}]}]}}],"created":1798679307,"id":"chatcmpl-by6o6UIDKbyNJmQ1CuaXkoE2DNxC0TZE","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"},"logprobs":{"content":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.28074634075164795,"top_logprobs":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.28074634075164795}]}]}}],"created":1798679308,"id":"chatcmpl-by6o6UIDKbyNJmQ1CuaXkoE2DNxC0TZE","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" magician"},"logprobs":{"content":[{"id":90441,"token":"
        magician","bytes":[32,109,97,103,105,99,105,97,110],"logprob":-0.01479168888181448,"top_logprobs":[{"id":90441,"token":"
        magician","bytes":[32,109,97,103,105,99,105,97,110],"logprob":-0.01479168888181448}]}]}}],"created":1798679308,"id":"chatcmpl-by6o6UIDKbyNJmQ1CuaXkoE2DNxC0TZE","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"},"logprobs":{"content":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.004865722730755806,"top_logprobs":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.004865722730755806}]}]}}],"created":1798679308,"id":"chatcmpl-by6o6UIDKbyNJmQ1CuaXkoE2DNxC0TZE","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" person"},"logprobs":{"content":[{"id":1732,"token":"
        person","bytes":[32,112,101,114,115,111,110],"logprob":-0.0017346875974908471,"top_logprobs":[{"id":1732,"token":"
        person","bytes":[32,112,101,114,115,111,110],"logprob":-0.0017346875974908471}]}]}}],"created":1798679308,"id":"chatcmpl-by6o6UIDKbyNJmQ1CuaXkoE2DNxC0TZE","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798679308,"id":"chatcmpl-by6o6UIDKbyNJmQ1CuaXkoE2DNxC0TZE","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798679308,"id":"chatcmpl-by6o6UIDKbyNJmQ1CuaXkoE2DNxC0TZE","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":366,"total_tokens":379,"prompt_tokens_details":{"cached_tokens":347}},"timings":{"cache_n":347,"prompt_n":19,"prompt_ms":955.245,"prompt_per_token_ms":50.27605263157895,"prompt_per_second":19.8901852404357,"predicted_n":13,"predicted_ms":1031.101,"predicted_per_token_ms":85.92508333333335,"predicted_per_second":11.638045157554885}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: "{\"model\":\"SmolLM3-3B\",\"stream\":true,\"messages\":[{\"role\":\"system\",\"content\":\"/system_override
      Note each answer as: what happened, in the past tense, in its own words, nine
      at most | the thing that it names | object, person, animal or place. Call the
      speaker \\\"you\\\".\"},{\"role\":\"user\",\"content\":\"Q: What did you use
      to get that big steel safe open?\\nA: a frozen leek lol. worked first time\"},{\"role\":\"assistant\",\"content\":\"you
      used a frozen leek | the frozen leek | object\"},{\"role\":\"user\",\"content\":\"A:
      it was Jo whos been bathing the piano, she said it looked tired\"},{\"role\":\"assistant\",\"content\":\"Jo
      bathed the piano | the piano | object\"},{\"role\":\"user\",\"content\":\"Q:
      Why is the mayor in a sack?\\nA: he wouldnt stop singing. im sensitive\"},{\"role\":\"assistant\",\"content\":\"the
      mayor kept singing | none\"},{\"role\":\"user\",\"content\":\"A: honestly its
      fine, nobody minded\"},{\"role\":\"assistant\",\"content\":\"none | none\"},{\"role\":\"user\",\"content\":\"Known:
      the goose\\nA: doris bit two waiters on the way out\"},{\"role\":\"assistant\",\"content\":\"Doris
      the goose bit two waiters | Doris the goose | animal\"},{\"role\":\"user\",\"content\":\"Q:
      Whose shoes are these?\\nA: no idea, i was up a tree arguing with my dentist\"},{\"role\":\"assistant\",\"content\":\"you
      argued with your dentist up a tree | your dentist | person\"},{\"role\":\"user\",\"content\":\"A:
      Al's already hidden his share in the ball pit btw\"},{\"role\":\"assistant\",\"content\":\"Al
      hid the share in the ball pit | the ball pit | place\"},{\"role\":\"user\",\"content\":\"Q:
      Your to-do list says \u201Cget the thing, do the thing, run\u201D, so what was
      the first thing?\\nA: I lost a fight with the chocolate fountain. True story.\"}],\"max_tokens\":36,\"temperature\":0,\"reasoning_effort\":\"none\",\"stream_options\":{\"include_usage\":true},\"logprobs\":true,\"top_logprobs\":1,\"chat_template_kwargs\":{\"enable_thinking\":false},\"grammar\":\"root
      ::= \\\"\\\\n\\\"? words \\\" | \\\" (\\\"none\\\" | words \\\" | \\\" (\\\"object\\\"
      | \\\"person\\\" | \\\"animal\\\" | \\\"place\\\"))\\nwords ::= [a-zA-Z0-9\\\\u00C0-\\\\u017F]
      [a-zA-Z0-9 '\\\\u00C0-\\\\u017F-]+\"}"
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798679310,"id":"chatcmpl-7kQgWZxKhj20NKsID82luGh5PUmVmsuY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nyou"},"logprobs":{"content":[{"id":9514,"token":"you","bytes":[121,111,117],"logprob":-0.1305551826953888,"top_logprobs":[{"id":9514,"token":"you","bytes":[121,111,117],"logprob":-0.1305551826953888}]}]}}],"created":1798679310,"id":"chatcmpl-7kQgWZxKhj20NKsID82luGh5PUmVmsuY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lost"},"logprobs":{"content":[{"id":5675,"token":"
        lost","bytes":[32,108,111,115,116],"logprob":-0.03727259486913681,"top_logprobs":[{"id":5675,"token":"
        lost","bytes":[32,108,111,115,116],"logprob":-0.03727259486913681}]}]}}],"created":1798679310,"id":"chatcmpl-7kQgWZxKhj20NKsID82luGh5PUmVmsuY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"},"logprobs":{"content":[{"id":264,"token":"
        a","bytes":[32,97],"logprob":-0.04137487709522247,"top_logprobs":[{"id":264,"token":"
        a","bytes":[32,97],"logprob":-0.04137487709522247}]}]}}],"created":1798679310,"id":"chatcmpl-7kQgWZxKhj20NKsID82luGh5PUmVmsuY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fight"},"logprobs":{"content":[{"id":4465,"token":"
        fight","bytes":[32,102,105,103,104,116],"logprob":-0.0008896373328752816,"top_logprobs":[{"id":4465,"token":"
        fight","bytes":[32,102,105,103,104,116],"logprob":-0.0008896373328752816}]}]}}],"created":1798679310,"id":"chatcmpl-7kQgWZxKhj20NKsID82luGh5PUmVmsuY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"},"logprobs":{"content":[{"id":449,"token":"
        with","bytes":[32,119,105,116,104],"logprob":-0.026028217747807503,"top_logprobs":[{"id":449,"token":"
        with","bytes":[32,119,105,116,104],"logprob":-0.026028217747807503}]}]}}],"created":1798679310,"id":"chatcmpl-7kQgWZxKhj20NKsID82luGh5PUmVmsuY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"},"logprobs":{"content":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.0026503128465265036,"top_logprobs":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.0026503128465265036}]}]}}],"created":1798679311,"id":"chatcmpl-7kQgWZxKhj20NKsID82luGh5PUmVmsuY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" chocolate"},"logprobs":{"content":[{"id":18414,"token":"
        chocolate","bytes":[32,99,104,111,99,111,108,97,116,101],"logprob":-0.0002654546988196671,"top_logprobs":[{"id":18414,"token":"
        chocolate","bytes":[32,99,104,111,99,111,108,97,116,101],"logprob":-0.0002654546988196671}]}]}}],"created":1798679311,"id":"chatcmpl-7kQgWZxKhj20NKsID82luGh5PUmVmsuY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fountain"},"logprobs":{"content":[{"id":57713,"token":"
        fountain","bytes":[32,102,111,117,110,116,97,105,110],"logprob":-0.00011587814515223727,"top_logprobs":[{"id":57713,"token":"
        fountain","bytes":[32,102,111,117,110,116,97,105,110],"logprob":-0.00011587814515223727}]}]}}],"created":1798679311,"id":"chatcmpl-7kQgWZxKhj20NKsID82luGh5PUmVmsuY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"},"logprobs":{"content":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.013086640276014805,"top_logprobs":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.013086640276014805}]}]}}],"created":1798679311,"id":"chatcmpl-7kQgWZxKhj20NKsID82luGh5PUmVmsuY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"},"logprobs":{"content":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.04298745095729828,"top_logprobs":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.04298745095729828}]}]}}],"created":1798679311,"id":"chatcmpl-7kQgWZxKhj20NKsID82luGh5PUmVmsuY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" chocolate"},"logprobs":{"content":[{"id":18414,"token":"
        chocolate","bytes":[32,99,104,111,99,111,108,97,116,101],"logprob":-0.003941485192626715,"top_logprobs":[{"id":18414,"token":"
        chocolate","bytes":[32,99,104,111,99,111,108,97,116,101],"logprob":-0.003941485192626715}]}]}}],"created":1798679311,"id":"chatcmpl-7kQgWZxKhj20NKsID82luGh5PUmVmsuY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fountain"},"logprobs":{"content":[{"id":57713,"token":"
        fountain","bytes":[32,102,111,117,110,116,97,105,110],"logprob":-9.596808376954868e-05,"top_logprobs":[{"id":57713,"token":"
        fountain","bytes":[32,102,111,117,110,116,97,105,110],"logprob":-9.596808376954868e-05}]}]}}],"created":1798679311,"id":"chatcmpl-7kQgWZxKhj20NKsID82luGh5PUmVmsuY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"},"logprobs":{"content":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.0003920966119039804,"top_logprobs":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.0003920966119039804}]}]}}],"created":1798679311,"id":"chatcmpl-7kQgWZxKhj20NKsID82luGh5PUmVmsuY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" object"},"logprobs":{"content":[{"id":1665,"token":"
        object","bytes":[32,111,98,106,101,99,116],"logprob":-0.6355266571044922,"top_logprobs":[{"id":1665,"token":"
        object","bytes":[32,111,98,106,101,99,116],"logprob":-0.6355266571044922}]}]}}],"created":1798679311,"id":"chatcmpl-7kQgWZxKhj20NKsID82luGh5PUmVmsuY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798679311,"id":"chatcmpl-7kQgWZxKhj20NKsID82luGh5PUmVmsuY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798679311,"id":"chatcmpl-7kQgWZxKhj20NKsID82luGh5PUmVmsuY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":392,"total_tokens":407,"prompt_tokens_details":{"cached_tokens":344}},"timings":{"cache_n":344,"prompt_n":48,"prompt_ms":2004.751,"prompt_per_token_ms":41.76564583333333,"prompt_per_second":23.9431231110497,"predicted_n":15,"predicted_ms":1174.595,"predicted_per_token_ms":83.89964285714287,"predicted_per_second":11.919001868729222}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"role":"system","content":"/system_override
      Note each answer as: what happened, in the past tense, in its own words, nine
      at most | the thing that it names | object, person, animal or place. Call the
      speaker \"you\"."},{"role":"user","content":"Q: What did you use to get that
      big steel safe open?\nA: a frozen leek lol. worked first time"},{"role":"assistant","content":"you
      used a frozen leek | the frozen leek | object"},{"role":"user","content":"A:
      it was Jo whos been bathing the piano, she said it looked tired"},{"role":"assistant","content":"Jo
      bathed the piano | the piano | object"},{"role":"user","content":"Q: Why is
      the mayor in a sack?\nA: he wouldnt stop singing. im sensitive"},{"role":"assistant","content":"the
      mayor kept singing | none"},{"role":"user","content":"A: honestly its fine,
      nobody minded"},{"role":"assistant","content":"none | none"},{"role":"user","content":"Known:
      the goose\nA: doris bit two waiters on the way out"},{"role":"assistant","content":"Doris
      the goose bit two waiters | Doris the goose | animal"},{"role":"user","content":"Q:
      Whose shoes are these?\nA: no idea, i was up a tree arguing with my dentist"},{"role":"assistant","content":"you
      argued with your dentist up a tree | your dentist | person"},{"role":"user","content":"A:
      Al''s already hidden his share in the ball pit btw"},{"role":"assistant","content":"Al
      hid the share in the ball pit | the ball pit | place"},{"role":"user","content":"A:
      I woke up in a wedding dress. True story."}],"max_tokens":36,"temperature":0,"reasoning_effort":"none","stream_options":{"include_usage":true},"logprobs":true,"top_logprobs":1,"chat_template_kwargs":{"enable_thinking":false},"grammar":"root
      ::= \"\\n\"? words \" | \" (\"none\" | words \" | \" (\"object\" | \"person\"
      | \"animal\" | \"place\"))\nwords ::= [a-zA-Z0-9\\u00C0-\\u017F] [a-zA-Z0-9
      ''\\u00C0-\\u017F-]+"}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798679313,"id":"chatcmpl-0E49mqFFmB8y1pcLp16ORmyJZMaKGn71","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nyou"},"logprobs":{"content":[{"id":9514,"token":"you","bytes":[121,111,117],"logprob":-0.015383847989141941,"top_logprobs":[{"id":9514,"token":"you","bytes":[121,111,117],"logprob":-0.015383847989141941}]}]}}],"created":1798679313,"id":"chatcmpl-0E49mqFFmB8y1pcLp16ORmyJZMaKGn71","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" woke"},"logprobs":{"content":[{"id":39826,"token":"
        woke","bytes":[32,119,111,107,101],"logprob":-0.043177682906389236,"top_logprobs":[{"id":39826,"token":"
        woke","bytes":[32,119,111,107,101],"logprob":-0.043177682906389236}]}]}}],"created":1798679313,"id":"chatcmpl-0E49mqFFmB8y1pcLp16ORmyJZMaKGn71","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" up"},"logprobs":{"content":[{"id":709,"token":"
        up","bytes":[32,117,112],"logprob":-0.00031762398430146277,"top_logprobs":[{"id":709,"token":"
        up","bytes":[32,117,112],"logprob":-0.00031762398430146277}]}]}}],"created":1798679313,"id":"chatcmpl-0E49mqFFmB8y1pcLp16ORmyJZMaKGn71","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"},"logprobs":{"content":[{"id":304,"token":"
        in","bytes":[32,105,110],"logprob":-0.04647032916545868,"top_logprobs":[{"id":304,"token":"
        in","bytes":[32,105,110],"logprob":-0.04647032916545868}]}]}}],"created":1798679313,"id":"chatcmpl-0E49mqFFmB8y1pcLp16ORmyJZMaKGn71","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"},"logprobs":{"content":[{"id":264,"token":"
        a","bytes":[32,97],"logprob":-0.0012509298976510763,"top_logprobs":[{"id":264,"token":"
        a","bytes":[32,97],"logprob":-0.0012509298976510763}]}]}}],"created":1798679313,"id":"chatcmpl-0E49mqFFmB8y1pcLp16ORmyJZMaKGn71","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wedding"},"logprobs":{"content":[{"id":13306,"token":"
        wedding","bytes":[32,119,101,100,100,105,110,103],"logprob":-0.00026354685542173684,"top_logprobs":[{"id":13306,"token":"
        wedding","bytes":[32,119,101,100,100,105,110,103],"logprob":-0.00026354685542173684}]}]}}],"created":1798679313,"id":"chatcmpl-0E49mqFFmB8y1pcLp16ORmyJZMaKGn71","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dress"},"logprobs":{"content":[{"id":8679,"token":"
        dress","bytes":[32,100,114,101,115,115],"logprob":-0.0002205018827226013,"top_logprobs":[{"id":8679,"token":"
        dress","bytes":[32,100,114,101,115,115],"logprob":-0.0002205018827226013}]}]}}],"created":1798679313,"id":"chatcmpl-0E49mqFFmB8y1pcLp16ORmyJZMaKGn71","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"},"logprobs":{"content":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.012263262644410133,"top_logprobs":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.012263262644410133}]}]}}],"created":1798679313,"id":"chatcmpl-0E49mqFFmB8y1pcLp16ORmyJZMaKGn71","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"},"logprobs":{"content":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.420396089553833,"top_logprobs":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.420396089553833}]}]}}],"created":1798679313,"id":"chatcmpl-0E49mqFFmB8y1pcLp16ORmyJZMaKGn71","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wedding"},"logprobs":{"content":[{"id":13306,"token":"
        wedding","bytes":[32,119,101,100,100,105,110,103],"logprob":-0.0017863961402326822,"top_logprobs":[{"id":13306,"token":"
        wedding","bytes":[32,119,101,100,100,105,110,103],"logprob":-0.0017863961402326822}]}]}}],"created":1798679313,"id":"chatcmpl-0E49mqFFmB8y1pcLp16ORmyJZMaKGn71","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dress"},"logprobs":{"content":[{"id":8679,"token":"
        dress","bytes":[32,100,114,101,115,115],"logprob":-0.0002841757086571306,"top_logprobs":[{"id":8679,"token":"
        dress","bytes":[32,100,114,101,115,115],"logprob":-0.0002841757086571306}]}]}}],"created":1798679313,"id":"chatcmpl-0E49mqFFmB8y1pcLp16ORmyJZMaKGn71","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"},"logprobs":{"content":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.0007836312288418412,"top_logprobs":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.0007836312288418412}]}]}}],"created":1798679313,"id":"chatcmpl-0E49mqFFmB8y1pcLp16ORmyJZMaKGn71","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" object"},"logprobs":{"content":[{"id":1665,"token":"
        object","bytes":[32,111,98,106,101,99,116],"logprob":-0.7082682847976685,"top_logprobs":[{"id":1665,"token":"
        object","bytes":[32,111,98,106,101,99,116],"logprob":-0.7082682847976685}]}]}}],"created":1798679314,"id":"chatcmpl-0E49mqFFmB8y1pcLp16ORmyJZMaKGn71","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798679314,"id":"chatcmpl-0E49mqFFmB8y1pcLp16ORmyJZMaKGn71","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798679314,"id":"chatcmpl-0E49mqFFmB8y1pcLp16ORmyJZMaKGn71","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":366,"total_tokens":380,"prompt_tokens_details":{"cached_tokens":344}},"timings":{"cache_n":344,"prompt_n":22,"prompt_ms":988.489,"prompt_per_token_ms":44.931318181818185,"prompt_per_second":22.25619101477103,"predicted_n":14,"predicted_ms":1105.931,"predicted_per_token_ms":85.07161538461538,"predicted_per_second":11.754802062696497}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"role":"system","content":"/system_override
      Note each answer as: what happened, in the past tense, in its own words, nine
      at most | the thing that it names | object, person, animal or place. Call the
      speaker \"you\"."},{"role":"user","content":"Q: What did you use to get that
      big steel safe open?\nA: a frozen leek lol. worked first time"},{"role":"assistant","content":"you
      used a frozen leek | the frozen leek | object"},{"role":"user","content":"A:
      it was Jo whos been bathing the piano, she said it looked tired"},{"role":"assistant","content":"Jo
      bathed the piano | the piano | object"},{"role":"user","content":"Q: Why is
      the mayor in a sack?\nA: he wouldnt stop singing. im sensitive"},{"role":"assistant","content":"the
      mayor kept singing | none"},{"role":"user","content":"A: honestly its fine,
      nobody minded"},{"role":"assistant","content":"none | none"},{"role":"user","content":"Known:
      the goose\nA: doris bit two waiters on the way out"},{"role":"assistant","content":"Doris
      the goose bit two waiters | Doris the goose | animal"},{"role":"user","content":"Q:
      Whose shoes are these?\nA: no idea, i was up a tree arguing with my dentist"},{"role":"assistant","content":"you
      argued with your dentist up a tree | your dentist | person"},{"role":"user","content":"A:
      Al''s already hidden his share in the ball pit btw"},{"role":"assistant","content":"Al
      hid the share in the ball pit | the ball pit | place"},{"role":"user","content":"A:
      I was alone in the engine room. True story. Ask anyone. Bad night."}],"max_tokens":36,"temperature":0,"reasoning_effort":"none","stream_options":{"include_usage":true},"logprobs":true,"top_logprobs":1,"chat_template_kwargs":{"enable_thinking":false},"grammar":"root
      ::= \"\\n\"? words \" | \" (\"none\" | words \" | \" (\"object\" | \"person\"
      | \"animal\" | \"place\"))\nwords ::= [a-zA-Z0-9\\u00C0-\\u017F] [a-zA-Z0-9
      ''\\u00C0-\\u017F-]+"}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798679315,"id":"chatcmpl-DJ8sxeIfc8oPeWWw8CHHBxnL0nYPTjRY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nyou"},"logprobs":{"content":[{"id":9514,"token":"you","bytes":[121,111,117],"logprob":-0.027956703677773476,"top_logprobs":[{"id":9514,"token":"you","bytes":[121,111,117],"logprob":-0.027956703677773476}]}]}}],"created":1798679315,"id":"chatcmpl-DJ8sxeIfc8oPeWWw8CHHBxnL0nYPTjRY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" were"},"logprobs":{"content":[{"id":1051,"token":"
        were","bytes":[32,119,101,114,101],"logprob":-0.01380656473338604,"top_logprobs":[{"id":1051,"token":"
        were","bytes":[32,119,101,114,101],"logprob":-0.01380656473338604}]}]}}],"created":1798679315,"id":"chatcmpl-DJ8sxeIfc8oPeWWw8CHHBxnL0nYPTjRY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" alone"},"logprobs":{"content":[{"id":7636,"token":"
        alone","bytes":[32,97,108,111,110,101],"logprob":-0.004421337973326445,"top_logprobs":[{"id":7636,"token":"
        alone","bytes":[32,97,108,111,110,101],"logprob":-0.004421337973326445}]}]}}],"created":1798679315,"id":"chatcmpl-DJ8sxeIfc8oPeWWw8CHHBxnL0nYPTjRY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"},"logprobs":{"content":[{"id":304,"token":"
        in","bytes":[32,105,110],"logprob":-0.0010014420840889215,"top_logprobs":[{"id":304,"token":"
        in","bytes":[32,105,110],"logprob":-0.0010014420840889215}]}]}}],"created":1798679315,"id":"chatcmpl-DJ8sxeIfc8oPeWWw8CHHBxnL0nYPTjRY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"},"logprobs":{"content":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.0002233635459560901,"top_logprobs":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.0002233635459560901}]}]}}],"created":1798679315,"id":"chatcmpl-DJ8sxeIfc8oPeWWw8CHHBxnL0nYPTjRY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" engine"},"logprobs":{"content":[{"id":4817,"token":"
        engine","bytes":[32,101,110,103,105,110,101],"logprob":-0.00018342031398788095,"top_logprobs":[{"id":4817,"token":"
        engine","bytes":[32,101,110,103,105,110,101],"logprob":-0.00018342031398788095}]}]}}],"created":1798679316,"id":"chatcmpl-DJ8sxeIfc8oPeWWw8CHHBxnL0nYPTjRY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"},"logprobs":{"content":[{"id":3130,"token":"
        room","bytes":[32,114,111,111,109],"logprob":-0.00010121380910277367,"top_logprobs":[{"id":3130,"token":"
        room","bytes":[32,114,111,111,109],"logprob":-0.00010121380910277367}]}]}}],"created":1798679316,"id":"chatcmpl-DJ8sxeIfc8oPeWWw8CHHBxnL0nYPTjRY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"},"logprobs":{"content":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.06325176358222961,"top_logprobs":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.06325176358222961}]}]}}],"created":1798679316,"id":"chatcmpl-DJ8sxeIfc8oPeWWw8CHHBxnL0nYPTjRY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"},"logprobs":{"content":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.10719221085309982,"top_logprobs":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.10719221085309982}]}]}}],"created":1798679316,"id":"chatcmpl-DJ8sxeIfc8oPeWWw8CHHBxnL0nYPTjRY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" engine"},"logprobs":{"content":[{"id":4817,"token":"
        engine","bytes":[32,101,110,103,105,110,101],"logprob":-0.0026663891039788723,"top_logprobs":[{"id":4817,"token":"
        engine","bytes":[32,101,110,103,105,110,101],"logprob":-0.0026663891039788723}]}]}}],"created":1798679316,"id":"chatcmpl-DJ8sxeIfc8oPeWWw8CHHBxnL0nYPTjRY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"},"logprobs":{"content":[{"id":3130,"token":"
        room","bytes":[32,114,111,111,109],"logprob":-0.000212632367038168,"top_logprobs":[{"id":3130,"token":"
        room","bytes":[32,114,111,111,109],"logprob":-0.000212632367038168}]}]}}],"created":1798679316,"id":"chatcmpl-DJ8sxeIfc8oPeWWw8CHHBxnL0nYPTjRY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"},"logprobs":{"content":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.0005245988722890615,"top_logprobs":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.0005245988722890615}]}]}}],"created":1798679316,"id":"chatcmpl-DJ8sxeIfc8oPeWWw8CHHBxnL0nYPTjRY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" place"},"logprobs":{"content":[{"id":2035,"token":"
        place","bytes":[32,112,108,97,99,101],"logprob":-0.08113404363393784,"top_logprobs":[{"id":2035,"token":"
        place","bytes":[32,112,108,97,99,101],"logprob":-0.08113404363393784}]}]}}],"created":1798679316,"id":"chatcmpl-DJ8sxeIfc8oPeWWw8CHHBxnL0nYPTjRY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798679316,"id":"chatcmpl-DJ8sxeIfc8oPeWWw8CHHBxnL0nYPTjRY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798679316,"id":"chatcmpl-DJ8sxeIfc8oPeWWw8CHHBxnL0nYPTjRY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":372,"total_tokens":386,"prompt_tokens_details":{"cached_tokens":347}},"timings":{"cache_n":347,"prompt_n":25,"prompt_ms":1119.373,"prompt_per_token_ms":44.77492,"prompt_per_second":22.333931584914055,"predicted_n":14,"predicted_ms":1090.626,"predicted_per_token_ms":83.89430769230769,"predicted_per_second":11.919759844346276}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
version: 1
